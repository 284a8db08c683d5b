/**
 * The guided filter (He, Sun and Tang, "Guided image filtering", ECCV 2010), with each channel as
 * its own guide. OpenCV has it only among its extra modules, which the WASM build lacks.
 */

import type { Mat, MatScope, OpenCv } from "./opencv.ts";

/** Flattens windows whose variance is below `eps`, on a scale where white is 1. 8 bits in and out. */
export function guidedFilter(
  cv: OpenCv,
  scope: MatScope,
  mat: Mat,
  { radius, eps }: { radius: number; eps: number },
): Mat {
  const window = new cv.Size(2 * radius + 1, 2 * radius + 1);
  const mean = (of: Mat): Mat =>
    scope.make((to) => cv.blur(of, to, window, new cv.Point(-1, -1), cv.BORDER_REFLECT));
  const values = scope.make((to) => mat.convertTo(to, cv.CV_32F, 1 / 255));
  const offsets = mean(values);
  const slopes = mean(scope.make((to) => cv.multiply(values, values, to)));
  // Each window gets the line `slope · x + offset`, in place of its mean square and mean.
  const [slope, offset] = [slopes.data32F, offsets.data32F];
  for (let at = 0; at < slope.length; at++) {
    const variance = Math.max(0, slope[at] - offset[at] * offset[at]);
    slope[at] = variance / (variance + eps);
    offset[at] *= 1 - slope[at];
  }
  const scaled = scope.make((to) => cv.multiply(mean(slopes), values, to));
  const result = scope.make((to) => cv.add(scaled, mean(offsets), to));
  return scope.make((to) => result.convertTo(to, cv.CV_8U, 255));
}
