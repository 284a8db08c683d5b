// @registry: cache keys cover only the entry that a node picks.

import { regrowth } from "./regrowth.ts";
import type { Search } from "./search.ts";

/** Every search, by its name in a pipeline. */
export const SEARCHES: Readonly<Record<string, Search>> = {
  regrowth,
};
