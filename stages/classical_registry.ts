// @registry: cache keys cover only the stage that a node uses.

import type { Stage } from "../runner/stage.ts";

/** The preprocessing stages, by their names in a pipeline. */
export const CLASSICAL_STAGES: Readonly<Record<string, Stage>> = {};
