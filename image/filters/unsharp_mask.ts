import type { Mat, MatScope, OpenCv } from "./opencv.ts";

/** (1 + amount) · x − amount · blur(x), with a Gaussian blur of `sigma` pixels. */
export function unsharpMask(
  cv: OpenCv,
  scope: MatScope,
  mat: Mat,
  { amount, sigma }: { amount: number; sigma: number },
): Mat {
  if (amount === 0) return mat;
  const blurred = scope.make((to) => cv.GaussianBlur(mat, to, new cv.Size(0, 0), sigma));
  return scope.make((to) => cv.addWeighted(mat, 1 + amount, blurred, -amount, 0, to));
}
