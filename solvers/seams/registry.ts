// @registry: cache keys cover only the entry that a node picks.

import { border } from "./border.ts";
import { learned } from "./learned.ts";
import { mgc } from "./mgc.ts";
import { prediction } from "./prediction.ts";
import type { SeamCost } from "./seam_cost.ts";
import { similarity } from "./similarity.ts";

/** Every seam cost, by its name in a pipeline. */
export const SEAM_COSTS: Readonly<Record<string, SeamCost>> = {
  auto: learned,
  mgc,
  prediction,
  similarity,
  border,
};
