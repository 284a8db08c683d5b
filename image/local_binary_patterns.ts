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

/** Bilinear, `reach` pixels from `centre` by each of two steps. */
function sampleAt(
  pixels: Uint8Array,
  centre: number,
  across: number,
  down: number,
  reach: number,
): number {
  const whole = reach | 0, part = reach - whole, at = centre + whole * (across + down);
  const near = pixels[at] + part * (pixels[at + across] - pixels[at]);
  const far = pixels[at + down] + part * (pixels[at + down + across] - pixels[at + down]);
  return near + part * (far - near);
}

/** The pattern of the points at a whole `radius` around a grey pixel. They must lie in the raster. */
export function patternAt({ width, pixels }: Raster, x: number, y: number, radius: number): number {
  const at = y * width + x, centre = pixels[at];
  let bits = 0;
  // The points come in pairs, a quarter turn apart: one along `step`, and the diagonal after it.
  for (let pair = 0, step = 1, next = -width; pair < 4; pair++) {
    const diagonal = sampleAt(pixels, at, step, next, radius * DIAGONAL);
    bits = bits << 2 | Number(pixels[at + radius * step] >= centre) << 1 |
      Number(diagonal >= centre);
    const last = step;
    step = next;
    next = -last;
  }
  return PATTERNS[bits];
}
