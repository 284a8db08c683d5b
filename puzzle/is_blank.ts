import type { Raster } from "../image/raster.ts";

/** The mean deviation, in grey levels, that JPEG's ringing may leave in a blank tile. */
const BLANK = 2;

/** Whether an RGB tile has one colour all over. */
export function isBlank({ pixels }: Raster): boolean {
  const most = BLANK * pixels.length;
  let deviations = 0;
  for (let channel = 0; channel < 3 && deviations < most; channel++) {
    let sum = 0;
    for (let at = channel; at < pixels.length; at += 3) sum += pixels[at];
    const mean = 3 * sum / pixels.length;
    for (let at = channel; at < pixels.length && deviations < most; at += 3) {
      deviations += Math.abs(pixels[at] - mean);
    }
  }
  return deviations < most;
}
