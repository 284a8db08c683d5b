/**
 * Local binary patterns (Ojala, Pietikäinen and Mäenpää, "Multiresolution gray-scale and rotation
 * invariant texture classification with local binary patterns", 2002), by scikit-image's method
 * "uniform". Of 8 points on a circle, take those that are at least as bright as the centre. If they
 * form one arc, the pattern is their count, and otherwise 9.
 */

import type { Raster } from "./raster.ts";

export const PATTERN_COUNT = 10;

// scikit-image rounds the points' coordinates to five decimals.
const DIAGONAL = 0.70711;

/** For each set of bright points, as bits in their order around the circle. */
const PATTERNS = new Uint8Array(256).map((_, bits) => {
  const ones = (of: number): number => of.toString(2).replaceAll("0", "").length;
  return ones((bits ^ bits >> 1) & 127) <= 2 ? ones(bits) : PATTERN_COUNT - 1;
});

/** Whether a bilinear sample is at least `centre`. Ties are common, so the order of the sums counts. */
function isBright({ width, pixels }: Raster, x: number, y: number, centre: number): number {
  const left = x | 0, top = y | 0, at = top * width + left, below = at + width;
  const upper = pixels[at] + (x - left) * (pixels[at + 1] - pixels[at]);
  const lower = pixels[below] + (x - left) * (pixels[below + 1] - pixels[below]);
  return Number(upper + (y - top) * (lower - upper) >= centre);
}

/** The pattern of the points at a whole `radius` around a grey pixel. They must lie in the raster. */
export function patternAt(grey: Raster, x: number, y: number, radius: number): number {
  const { width, pixels } = grey, at = y * width + x, centre = pixels[at];
  const reach = radius * DIAGONAL;
  return PATTERNS[
    Number(pixels[at + radius] >= centre) |
    isBright(grey, x + reach, y - reach, centre) << 1 |
    Number(pixels[at - radius * width] >= centre) << 2 |
    isBright(grey, x - reach, y - reach, centre) << 3 |
    Number(pixels[at - radius] >= centre) << 4 |
    isBright(grey, x - reach, y + reach, centre) << 5 |
    Number(pixels[at + radius * width] >= centre) << 6 |
    isBright(grey, x + reach, y + reach, centre) << 7
  ];
}
