import type { Raster } from "../raster.ts";
import { blurWeights } from "./gaussian_blur.ts";
import { type FilterKernels, runKernel } from "./kernels/filter_memory.ts";

export type UnsharpOptions = { readonly sharpen: number; readonly sigma: number };

/** {@link unsharpMask} of a picture that lies in the kernels' memory, as do the blur's weights. */
export function sharpenInto(
  kernels: FilterKernels,
  { width, height, channels, sharpen, taps }: Omit<Raster, "pixels"> & {
    sharpen: number;
    taps: number;
  },
  { source, weights, scratch, target }: Record<"source" | "weights" | "scratch" | "target", number>,
): void {
  kernels.gaussianBlur(source, width, height, channels, weights, taps, scratch, target);
  kernels.addWeighted(source, 1 + sharpen, target, -sharpen, width * height * channels, target);
}

/** (1 + sharpen) · x − sharpen · blur(x), with a Gaussian blur of `sigma` pixels. */
export function unsharpMask(picture: Raster, { sharpen, sigma }: UnsharpOptions): Raster {
  if (sharpen === 0) return picture;
  const kernel = blurWeights(sigma), taps = kernel.length;
  return runKernel(
    { inputs: [picture.pixels, kernel], result: picture, taps },
    (kernels, { inputs: [source, weights], scratch, target }) =>
      sharpenInto(kernels, { ...picture, sharpen, taps }, { source, weights, scratch, target }),
  );
}
