/** The two halves of edge compatibility. */

import { derivativesOf } from "../../../../image/derivatives.ts";
import { normalise } from "../../../../image/normalise.ts";
import { type Band, dotTerm, profileOf, takeRoots, type Term } from "./band.ts";

const BINS = 16;
/** What the root of the magnitude varies by on a flat side. */
const GRADIENT_NOISE = 0.5;
/** What a bin varies by along a flat side, where a whole stretch is 1. */
const HISTOGRAM_NOISE = 0.03;

/** Takes from each bin its mean over the stretches. */
function centreBins(histograms: Float32Array): void {
  for (let bin = 0; bin < BINS; bin++) {
    let sum = 0;
    for (let at = bin; at < histograms.length; at += BINS) sum += histograms[at];
    const mean = sum * BINS / histograms.length;
    for (let at = bin; at < histograms.length; at += BINS) histograms[at] -= mean;
  }
}

/** The normalised brightness histogram of the strip from `start` to `end`. */
function fillHistogram(
  { grey, depth }: Band,
  start: number,
  end: number,
  into: Float32Array,
): void {
  const { width, pixels } = grey;
  for (let row = 0; row < depth * width; row += width) {
    for (let at = row + start; at < row + end; at++) {
      // Sharing a pixel between two bins keeps near shades alike across a bin's end.
      const scaled = pixels[at] * (BINS - 1), bin = scaled >> 8, upper = (scaled & 255) / 256;
      into[bin] += 1 - upper;
      into[bin + 1] += upper;
    }
  }
  normalise(into);
}

/**
 * The correlation of how the stretches' brightness histograms change along the seam. Correlating
 * them as they are would let any two flat borders of one shade beat a true seam.
 */
export const histogramTerm: Term = dotTerm((band) => {
  const { cuts } = band, stretches = cuts.length - 1;
  const histograms = new Float32Array(stretches * BINS), histogram = new Float32Array(BINS);
  for (let stretch = 0; stretch < stretches; stretch++) {
    fillHistogram(band, cuts[stretch], cuts[stretch + 1], histogram.fill(0));
    histograms.set(histogram, stretch * BINS);
  }
  if (stretches > 1) centreBins(histograms);
  return normalise(histograms, HISTOGRAM_NOISE);
});

/** The correlation of the gradient's magnitude along the seam. A flat side gets nothing from it. */
export const gradientTerm: Term = dotTerm((band) => {
  const { grey, depth, scale } = band, { across, down } = derivativesOf(grey);
  const magnitudes = new Float32Array(depth * grey.width);
  for (let at = 0; at < magnitudes.length; at++) {
    magnitudes[at] = scale * Math.sqrt(across[at] * across[at] + down[at] * down[at]);
  }
  // The root keeps one strong line from deciding alone.
  return normalise(takeRoots(profileOf(band, magnitudes)), GRADIENT_NOISE);
});
