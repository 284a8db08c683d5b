/**
 * Enlarges with the kernel sinc(x) · sinc(x / 4) (Duchon, "Lanczos filtering in one and two
 * dimensions", 1979), then applies an unsharp mask against the softness that this leaves.
 */

import type { Raster } from "../raster.ts";
import { blurWeights } from "./gaussian_blur.ts";
import { runKernel } from "./kernels/filter_memory.ts";
import { sharpenInto, type UnsharpOptions } from "./unsharp_mask.ts";

/** The weights of an output pixel add up to about `UNIT`. */
const TAPS = 8, UNIT = 2048;

function sinc(x: number): number {
  return x === 0 ? 1 : Math.sin(Math.PI * x) / (Math.PI * x);
}

/** The weights of each phase. An output pixel lies between the fourth and the fifth of its taps. */
function lanczosWeights(factor: number): Int32Array {
  const phases = Array.from({ length: factor }, (_, phase) => {
    const position = 3 + (phase + (factor % 2 === 0 ? 0.5 : 0)) / factor;
    const weights = Array.from(
      { length: TAPS },
      (_, tap) => sinc(position - tap) * sinc((position - tap) / 4),
    );
    const sum = weights.reduce((a, b) => a + b);
    return weights.map((weight) => Math.round(UNIT * weight / sum));
  });
  return Int32Array.from(phases.flat());
}

export function upscale(picture: Raster, options: UnsharpOptions & { factor: number }): Raster {
  const { width, height, channels, pixels } = picture, { factor, sharpen, sigma } = options;
  const result = { width: width * factor, height: height * factor, channels };
  const blur = blurWeights(sigma), taps = Math.max(TAPS, blur.length);
  return runKernel(
    { inputs: [pixels, lanczosWeights(factor), blur], result, taps, hasSpare: sharpen > 0 },
    (kernels, { inputs: [source, lanczos, weights], scratch, spare, target }) => {
      const enlarged = sharpen > 0 ? spare : target;
      kernels.lanczosEnlarge(source, width, height, channels, lanczos, factor, scratch, enlarged);
      if (sharpen === 0) return;
      sharpenInto(kernels, { ...result, sharpen, taps: blur.length }, {
        source: enlarged,
        weights,
        scratch,
        target,
      });
    },
  );
}
