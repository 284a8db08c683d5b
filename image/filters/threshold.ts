/** Marks what is darker than its surroundings, then removes specks and closes pinholes. */

import type { Raster } from "../raster.ts";
import { checkWindow } from "./check_window.ts";
import { MatScope, type OpenCv, rasterOf } from "./opencv.ts";

/** The `threshold` stage documents each of these. */
export interface ThresholdOptions {
  readonly block: number;
  readonly c: number;
  readonly morphology: number;
  readonly invert: boolean;
}

/** The mask of an RGB tile, in 0 and 255. */
export function thresholdTile(cv: OpenCv, tile: Raster, options: ThresholdOptions): Raster {
  const { block, c, morphology, invert } = options;
  checkWindow(tile, block, `block: ${block}`);
  checkWindow(tile, morphology, `morphology: ${morphology}`);
  using scope = new MatScope(cv);
  const polarity = invert ? cv.THRESH_BINARY_INV : cv.THRESH_BINARY;
  const grey = scope.greyFrom(tile);
  const mask = scope.make((to) =>
    cv.adaptiveThreshold(grey, to, 255, cv.ADAPTIVE_THRESH_GAUSSIAN_C, polarity, block, c)
  );
  const square = scope.own(cv.Mat.ones(morphology, morphology, cv.CV_8U));
  const opened = scope.make((to) => cv.morphologyEx(mask, to, cv.MORPH_OPEN, square));
  return rasterOf(scope.make((to) => cv.morphologyEx(opened, to, cv.MORPH_CLOSE, square)));
}
