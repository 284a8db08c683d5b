/** Mathematical morphology on a grey picture, with a square whose `side` is odd. */

import type { Raster } from "../raster.ts";
import { runKernel } from "./kernels/filter_memory.ts";

/** With `flips` of 0 for an erosion and 255 for a dilation, one after another. */
function extrema(grey: Raster, side: number, flips: readonly (0 | 255)[]): Raster {
  return runKernel(
    { inputs: [grey.pixels], result: grey, taps: side, hasSpare: flips.length > 1 },
    (kernels, { inputs: [source], scratch, spare, target }) =>
      flips.reduce((from: number, flip, step) => {
        const to = (flips.length - step) % 2 === 1 ? target : spare;
        kernels.erode(from, grey.width, grey.height, side, flip, scratch, to);
        return to;
      }, source),
  );
}

/** The least value within the square. */
export function erode(grey: Raster, side: number): Raster {
  return extrema(grey, side, [0]);
}

/** The greatest value within the square. */
export function dilate(grey: Raster, side: number): Raster {
  return extrema(grey, side, [255]);
}

/** Removes bright parts that are smaller than the square. */
export function open(grey: Raster, side: number): Raster {
  return extrema(grey, side, [0, 255]);
}

/** Fills dark parts that are smaller than the square. */
export function close(grey: Raster, side: number): Raster {
  return extrema(grey, side, [255, 0]);
}

/** {@link open}, and then {@link close}. */
export function openAndClose(grey: Raster, side: number): Raster {
  return extrema(grey, side, [0, 255, 255, 0]);
}

function minus(greater: Raster, less: Raster): Raster {
  return { ...less, pixels: greater.pixels.map((value, at) => value - less.pixels[at]) };
}

/** Every operation, by its usual name. */
export const MORPHOLOGY: Readonly<Record<string, typeof erode>> = {
  erode,
  dilate,
  open,
  close,
  gradient: (grey, side) => minus(dilate(grey, side), erode(grey, side)),
  tophat: (grey, side) => minus(grey, open(grey, side)),
  blackhat: (grey, side) => minus(close(grey, side), grey),
};
