// @registry: cache keys cover only the stage that a node uses.

import type { Stage } from "../runner/stage.ts";

/** How to load each stage, by its name in a pipeline. */
export const STAGE_MODULES: Readonly<Record<string, () => Promise<{ default: Stage }>>> = {
  split: () => import("./split.ts"),
  scramble: () => import("./scramble.ts"),
  mix: () => import("./mix.ts"),
  limit: () => import("./limit.ts"),
  denoise: () => import("./denoise.ts"),
  upscale: () => import("./upscale.ts"),
  threshold: () => import("./threshold.ts"),
  canny: () => import("./canny.ts"),
  contours: () => import("./contours.ts"),
  enhance: () => import("./enhance.ts"),
  seams: () => import("./seams.ts"),
  solve: () => import("./solve.ts"),
  score: () => import("./score.ts"),
  check: () => import("./check.ts"),
  boards: () => import("./boards.ts"),
  slide: () => import("./slide.ts"),
};
