// @registry: cache keys cover only the stage that a node uses.

import type { Stage } from "../runner/stage.ts";
import boards from "./boards.ts";
import canny from "./canny.ts";
import check from "./check.ts";
import contours from "./contours.ts";
import denoise from "./denoise.ts";
import enhance from "./enhance.ts";
import limit from "./limit.ts";
import mix from "./mix.ts";
import score from "./score.ts";
import scramble from "./scramble.ts";
import seams from "./seams.ts";
import slide from "./slide.ts";
import solve from "./solve.ts";
import split from "./split.ts";
import threshold from "./threshold.ts";
import upscale from "./upscale.ts";

/** Every stage, by its name in a pipeline. */
export const STAGES: Readonly<Record<string, Stage>> = {
  split,
  scramble,
  mix,
  limit,
  denoise,
  upscale,
  threshold,
  canny,
  contours,
  enhance,
  seams,
  solve,
  score,
  check,
  boards,
  slide,
};
