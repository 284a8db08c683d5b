// @registry: cache keys cover only the stage that a node uses.

import type { Stage } from "../runner/stage.ts";
import canny from "./canny.ts";
import check from "./check.ts";
import contours from "./contours.ts";
import denoise from "./denoise.ts";
import enhance from "./enhance.ts";
import limit from "./limit.ts";
import threshold from "./threshold.ts";
import upscale from "./upscale.ts";

/** The preprocessing stages and the checker, by their names in a pipeline. */
export const CLASSICAL_STAGES: Readonly<Record<string, Stage>> = {
  limit,
  denoise,
  upscale,
  threshold,
  canny,
  contours,
  enhance,
  check,
};
