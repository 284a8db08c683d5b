/** The earth mover's distance between the colour histograms of facing stretches. */

import { type Band, describeBands, type Term } from "./band.ts";

/** The distance, in grey levels, at which two stretches are half alike. */
const HALF_ALIKE = 12;
/** The histograms have bins of equal mass, for which the distance is a sum of differences. */
const BINS = 3;
const STRETCH_STRIDE = 3 * BINS;

/** How many of a stretch's pixels have each level. It is all 0 between uses. */
const counts = new Int32Array(256);

/** Empties `counts` into the mean levels of equally full bins, from the level `least` on. */
function fillBins(least: number, pixels: number, levels: Float32Array, to: number): void {
  // Each pixel is split into as many parts as there are bins, so that they divide evenly.
  for (let level = least, end = to + BINS, room = pixels, sum = 0; to < end; level++) {
    for (let parts = BINS * counts[level]; parts > 0;) {
      const taken = Math.min(parts, room);
      sum += taken * level;
      parts -= taken;
      if ((room -= taken) > 0) continue;
      levels[to++] = sum / pixels;
      room = pixels;
      sum = 0;
    }
    counts[level] = 0;
  }
}

/** Adds every third byte from `start` to `end` of each row to `counts`, and gives the least. */
function countLevels(
  { raster: { width, pixels }, depth }: Band,
  start: number,
  end: number,
): number {
  let least = 255;
  for (let row = 0; row < 3 * depth * width; row += 3 * width) {
    for (let at = row + start; at < row + end; at += 3) {
      counts[pixels[at]]++;
      least = Math.min(least, pixels[at]);
    }
  }
  return least;
}

/** The mean level of each bin, for each stretch and channel. */
function binLevels(band: Band): Float32Array {
  const { cuts, depth } = band, levels = new Float32Array((cuts.length - 1) * STRETCH_STRIDE);
  for (let stretch = 0; stretch < cuts.length - 1; stretch++) {
    const start = cuts[stretch], end = cuts[stretch + 1];
    for (let channel = 0; channel < 3; channel++) {
      const least = countLevels(band, 3 * start + channel, 3 * end);
      fillBins(least, (end - start) * depth, levels, stretch * STRETCH_STRIDE + channel * BINS);
    }
  }
  return levels;
}

/** Of the `length` levels from `first` in `a` and from `second` in `b`. */
function likeness(
  a: Float32Array,
  first: number,
  b: Float32Array,
  second: number,
  length: number,
): number {
  let sum = 0;
  for (let at = 0; at < length;) {
    let moved = 0;
    for (const end = at + STRETCH_STRIDE; at < end; at++) {
      moved += Math.abs(a[first + at] - b[second + at]);
    }
    sum += HALF_ALIKE / (HALF_ALIKE + moved / STRETCH_STRIDE);
  }
  return sum * STRETCH_STRIDE / length;
}

/** 1 for equal colours, and less the further they must move, averaged over the stretches. */
export const colourTerm: Term = (firsts, seconds) => {
  const { length, values: a } = describeBands(firsts, binLevels);
  const { values: b } = describeBands(seconds, binLevels);
  const alike = new Float32Array(firsts.length * seconds.length);
  for (let first = 0, pair = 0; first < a.length; first += length) {
    for (let second = 0; second < b.length; second += length) {
      alike[pair++] = likeness(a, first, b, second, length);
    }
  }
  return alike;
};
