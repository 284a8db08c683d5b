/** Canny's edge detector, with thresholds that follow each tile's brightness. */

import type { Raster } from "../raster.ts";
import { checkWindow } from "./check_window.ts";
import { MatScope, type OpenCv, rasterOf } from "./opencv.ts";

const SOBEL_WINDOW = 3;

/** The `canny` stage documents each of these. */
export interface CannyOptions {
  readonly low: number;
  readonly high: number;
}

function medianOf(values: Uint8Array): number {
  const counts = new Int32Array(256);
  for (let at = 0; at < values.length; at++) counts[values[at]]++;
  const ranked = (rank: number): number => {
    let seen = 0;
    return counts.findIndex((count) => (seen += count) > rank);
  };
  return (ranked((values.length - 1) >> 1) + ranked(values.length >> 1)) / 2;
}

/** The edge map of an RGB tile, in 0 and 255. */
export function cannyTile(cv: OpenCv, tile: Raster, { low, high }: CannyOptions): Raster {
  checkWindow(tile, SOBEL_WINDOW, "Canny's gradient");
  using scope = new MatScope(cv);
  const grey = scope.greyFrom(tile);
  const median = medianOf(grey.data);
  return rasterOf(scope.make((to) => cv.Canny(grey, to, low * median, high * median)));
}
