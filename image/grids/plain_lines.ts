/** Finds the columns of pixels that have one colour from end to end: gutters and frames. */

import type { Raster } from "../raster.ts";
import { quantile } from "./statistics.ts";

/** Each column of some scanned lines, in grey levels of brightness, which JPEG keeps sharp. */
export interface Columns {
  readonly means: Float64Array;
  /** The mean distance of a column's pixels from their mean. */
  readonly spreads: Float64Array;
  /** The spread of a column that crosses the tiles. */
  readonly busy: number;
}

/** The mean and the spread of each column. */
export function measureColumns({ width, height, pixels }: Raster): Columns {
  const [means, spreads] = [new Float64Array(width), new Float64Array(width)];
  const brightness = (at: number): number =>
    0.3 * pixels[at] + 0.59 * pixels[at + 1] + 0.11 * pixels[at + 2];
  for (let line = 0, at = 0; line < height; line++) {
    for (let x = 0; x < width; x++, at += 3) means[x] += brightness(at) / height;
  }
  for (let line = 0, at = 0; line < height; line++) {
    for (let x = 0; x < width; x++, at += 3) {
      spreads[x] += Math.abs(brightness(at) - means[x]) / height;
    }
  }
  return { means, spreads, busy: quantile(spreads, 0.85) };
}

/** A column with less than this share of a busy one's spread is plain. */
const PLAIN = 0.15;

/** From the first column that is not plain to just past the last. */
export function contentOf({ spreads, busy }: Columns): [start: number, end: number] {
  const isBusy = (spread: number): boolean => spread >= PLAIN * busy;
  return [spreads.findIndex(isBusy), spreads.findLastIndex(isBusy) + 1];
}
