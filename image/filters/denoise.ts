/** A median blur against specks, then a bilateral filter that smooths without crossing edges. */

import type { Raster } from "../raster.ts";
import { checkWindow } from "./check_window.ts";
import { MatScope, type OpenCv, rasterOf } from "./opencv.ts";

/** The `denoise` stage documents each of these. */
export interface DenoiseOptions {
  readonly filters: "both" | "median" | "bilateral";
  readonly median: number;
  readonly diameter: number;
  readonly sigma_colour: number;
  readonly sigma_space: number;
}

/** The smoothed RGB tile. */
export function denoiseTile(cv: OpenCv, tile: Raster, options: DenoiseOptions): Raster {
  const { filters, median, diameter, sigma_colour, sigma_space } = options;
  using scope = new MatScope(cv);
  let mat = scope.from(tile);
  if (filters !== "bilateral") {
    checkWindow(tile, median, `median: ${median}`);
    mat = scope.make((to) => cv.medianBlur(mat, to, median));
  }
  if (filters !== "median") {
    checkWindow(tile, diameter, `diameter: ${diameter}`);
    mat = scope.make((to) => cv.bilateralFilter(mat, to, diameter, sigma_colour, sigma_space));
  }
  return rasterOf(mat);
}
