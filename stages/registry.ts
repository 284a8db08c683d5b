// @registry: cache keys cover only the stage that a node uses.

import type { Stage } from "../runner/stage.ts";
import boards from "./boards.ts";
import { CLASSICAL_STAGES } from "./classical_registry.ts";
import score from "./score.ts";
import scramble from "./scramble.ts";
import slide from "./slide.ts";
import solve from "./solve.ts";
import split from "./split.ts";

/** Every stage, by its name in a pipeline. */
export const STAGES: Readonly<Record<string, Stage>> = {
  split,
  scramble,
  ...CLASSICAL_STAGES,
  solve,
  score,
  boards,
  slide,
};
