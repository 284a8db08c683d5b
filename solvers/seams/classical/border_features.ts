/** The six channels that the `border` cost compares along the outermost pixels of a side. */

import { derivativesOf } from "../../../image/derivatives.ts";
import { type Channels, createRaster, type Raster } from "../../../image/raster.ts";
import { toGrey } from "../../../image/to_grey.ts";
import { toLab } from "../../../image/to_lab.ts";
import type { Strips } from "../strips.ts";

/** L, a, b, gradient magnitude, gradient direction and Laplacian, in this order. */
export const BORDER_CHANNELS = 6;
/** A gradient well below this, as noise makes, has hardly any direction. */
const FAINT_GRADIENT = 10;
/** Keeps a flat channel from being divided by 0. */
const MIN_DEVIATION = 1e-3;

/** One strip as a picture in which the seam runs along the top, whichever side it came from. */
function stripRaster({ length, layers, channels, values }: Strips, index: number): Raster {
  const raster = createRaster(length, layers, channels as Channels);
  let from = index * length * layers * channels;
  for (let position = 0; position < length; position++) {
    for (let layer = 0; layer < layers; layer++) {
      const to = (layer * length + position) * channels;
      for (let channel = 0; channel < channels; channel++) {
        raster.pixels[to + channel] = values[from++];
      }
    }
  }
  return raster;
}

/** Derivatives see the strip alone: steps into the tile differ on the two sides of a true seam. */
function measure(strips: Strips): Float32Array {
  const { count, length } = strips;
  const features = new Float32Array(count * BORDER_CHANNELS * length);
  for (let strip = 0; strip < count; strip++) {
    const raster = stripRaster(strips, strip);
    const lab = toLab(raster);
    const { across, laplacian } = derivativesOf(toGrey(raster));
    for (let x = 0; x < length; x++) {
      const at = strip * BORDER_CHANNELS * length + x;
      for (let channel = 0; channel < 3; channel++) {
        features[at + channel * length] = lab[3 * x + channel];
      }
      features[at + 3 * length] = Math.abs(across[x]);
      features[at + 4 * length] = Math.atan2(across[x], FAINT_GRADIENT);
      features[at + 5 * length] = laplacian[x];
    }
  }
  return features;
}

/** Gives the runs, taken together, mean 0 and deviation 1. */
function standardiseRuns(runs: readonly Float32Array[]): void {
  let count = 0, sum = 0, squares = 0;
  for (const run of runs) {
    count += run.length;
    for (const value of run) [sum, squares] = [sum + value, squares + value * value];
  }
  const mean = sum / count;
  const deviation = Math.sqrt(Math.max(0, squares / count - mean * mean)) + MIN_DEVIATION;
  for (const run of runs) run.forEach((value, at) => run[at] = (value - mean) / deviation);
}

/** The standardised features of both lists of strips, indexed by strip, channel and position. */
export function borderFeatures(
  firsts: Strips,
  seconds: Strips,
  over: "strip" | "puzzle",
): Float32Array[] {
  const { count, length } = firsts;
  const both = [measure(firsts), measure(seconds)];
  for (let channel = 0; channel < BORDER_CHANNELS; channel++) {
    const runs = both.flatMap((features) =>
      Array.from({ length: count }, (_, strip) => {
        const start = (strip * BORDER_CHANNELS + channel) * length;
        return features.subarray(start, start + length);
      })
    );
    if (over === "puzzle") standardiseRuns(runs);
    else for (const run of runs) standardiseRuns([run]);
  }
  return both;
}
