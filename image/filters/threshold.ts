/**
 * A pixel is dark if x ≤ mean − c, by the Gaussian mean of its block, or if x ≤ Otsu's level.
 * A morphological opening then removes specks, and a closing fills pinholes.
 */

import type { Raster } from "../raster.ts";
import { toGrey } from "../to_grey.ts";
import { gaussianWeights } from "./gaussian_blur.ts";
import { runKernel } from "./kernels/filter_memory.ts";
import { openAndClose } from "./morphology.ts";
import { otsuLevel } from "./otsu_level.ts";

/** The `threshold` stage documents each of these. */
interface ThresholdOptions {
  /** `otsu`, or anything else for the adaptive threshold. */
  readonly method?: string;
  readonly block: number;
  readonly c: number;
  readonly morphology: number;
  readonly invert: boolean;
}

/** OpenCV's weights for small blocks, in 256ths. */
const SMALL_BLOCKS: Readonly<Record<number, readonly number[]>> = {
  3: [64, 128, 64],
  5: [16, 64, 96, 64, 16],
  7: [8, 28, 56, 72, 56, 28, 8],
  9: [4, 13, 30, 51, 60, 51, 30, 13, 4],
};

function otsuMask(grey: Raster, { invert }: ThresholdOptions): Raster {
  const level = otsuLevel(grey);
  return { ...grey, pixels: grey.pixels.map((value) => value <= level === invert ? 255 : 0) };
}

function adaptiveMask(grey: Raster, { block, c, invert }: ThresholdOptions): Raster {
  const offset = invert ? Math.floor(c) : Math.ceil(c), dark = invert ? 255 : 0;
  const { width, height, pixels } = grey;
  const weights = SMALL_BLOCKS[block]?.map((weight) => weight / 256) ??
    gaussianWeights(block, 0.15 * block + 0.35);
  return runKernel(
    { inputs: [pixels, Float32Array.from(weights)], result: grey, taps: block },
    (kernels, { inputs: [source, weights], scratch, target }) => {
      kernels.windowMean(source, width, height, weights, block, scratch, target);
      kernels.markDarker(source, target, offset, dark, pixels.length, target);
    },
  );
}

/** The mask, in 0 and 255. */
export function threshold(picture: Raster, options: ThresholdOptions): Raster {
  const mask = (options.method === "otsu" ? otsuMask : adaptiveMask)(toGrey(picture), options);
  return openAndClose(mask, options.morphology);
}
