/**
 * What the network sees at each pixel of a side: the patch behind it, less the pixel itself and
 * divided by the patch's own contrast. One set of weights then serves a faint sky and a sharp twig.
 */

import type { Strips } from "../strips.ts";
import { FEATURES } from "./model.ts";

/** How many pixels deep the network looks. */
export const LAYERS = 6;
/** Luma and two chromas. */
const PLANES = 3;
/** How far a patch reaches along the side. */
const REACH = 2;
/** Floats from one position to the next in {@link toYcc}'s result. */
export const POSITION_STRIDE = LAYERS * PLANES;

/** The pixel's luma and chromas, then the contrast of its patch in luma and in chroma. */
export const ANCHORS = 5;
const CONTRAST_FLOOR = 0.4;

/** Where the samples of a patch lie, given how far each layer reaches along the side. */
function patchOffsets(reaches: readonly number[]): Int32Array {
  const offsets = reaches.flatMap((reach, layer) =>
    Array.from(
      { length: 2 * reach + 1 },
      (_, at) => (at - reach) * POSITION_STRIDE + layer * PLANES,
    )
  );
  return Int32Array.from(offsets.filter((offset) => offset !== 0));
}

/** Floats from a pixel to each sample of its patch. */
export const LUMA_PATCH: Int32Array = patchOffsets([2, 2, 2, 2, 1, 1]);
export const CHROMA_PATCH: Int32Array = patchOffsets([1, 1, 1, 1, 0, 0]);

/** One strip in JPEG's colour space, with its ends repeated for {@link REACH} more positions. */
export function toYcc(
  { length, values }: Strips,
  strip: number,
  into?: Float32Array,
): Float32Array {
  const ycc = into ?? new Float32Array((length + 2 * REACH) * POSITION_STRIDE);
  let to = 0;
  for (let position = -REACH; position < length + REACH; position++) {
    let from = (strip * length + Math.min(Math.max(position, 0), length - 1)) * POSITION_STRIDE;
    for (let layer = 0; layer < LAYERS; layer++, from += 3, to += PLANES) {
      const luma = 0.299 * values[from] + 0.587 * values[from + 1] + 0.114 * values[from + 2];
      ycc[to] = luma - 128;
      ycc[to + 1] = 0.564 * (values[from + 2] - luma);
      ycc[to + 2] = 0.713 * (values[from] - luma);
    }
  }
  return ycc;
}

/** Where a position's outermost luma lies in {@link toYcc}'s result. */
export function pixelAt(position: number): number {
  return (position + REACH) * POSITION_STRIDE;
}

function contrastOf(ycc: Float32Array, centre: number, patch: Int32Array): number {
  const base = ycc[centre];
  let sum = 0;
  for (let sample = 0; sample < patch.length; sample++) {
    sum += Math.abs(ycc[centre + patch[sample]] - base);
  }
  return sum / patch.length;
}

function writePatch(
  ycc: Float32Array,
  centre: number,
  patch: Int32Array,
  scale: number,
  features: Float32Array,
  to: number,
): number {
  const base = ycc[centre];
  for (let sample = 0; sample < patch.length; sample++) {
    features[to + sample] = (ycc[centre + patch[sample]] - base) * scale;
  }
  return to + patch.length;
}

/** Rises like a logarithm over the contrasts that occur, and is quicker. */
function level(contrast: number): number {
  return 2.5 - 4 / Math.sqrt(Math.sqrt(contrast));
}

/** Fills a row of `features` and of `anchors` for each position, from row `firstRow` on. */
export function writeFeatures(
  ycc: Float32Array,
  features: Float32Array,
  anchors: Float32Array,
  firstRow: number,
): void {
  const length = ycc.length / POSITION_STRIDE - 2 * REACH;
  for (let position = 0; position < length; position++) {
    const centre = pixelAt(position);
    const luma = CONTRAST_FLOOR + contrastOf(ycc, centre, LUMA_PATCH);
    const chroma = CONTRAST_FLOOR +
      (contrastOf(ycc, centre + 1, CHROMA_PATCH) + contrastOf(ycc, centre + 2, CHROMA_PATCH)) / 2;
    let to = (firstRow + position) * FEATURES;
    to = writePatch(ycc, centre, LUMA_PATCH, 1 / luma, features, to);
    to = writePatch(ycc, centre + 1, CHROMA_PATCH, 1 / chroma, features, to);
    to = writePatch(ycc, centre + 2, CHROMA_PATCH, 1 / chroma, features, to);
    features[to++] = 1;
    features[to++] = level(luma);
    features[to++] = level(chroma);
    features[to++] = Math.sqrt(luma) / 2 - 1;
    features[to++] = Math.sqrt(chroma) - 1;
    features[to++] = ycc[centre] / 64;
    features[to++] = ycc[centre + 1] / 32;
    features[to++] = ycc[centre + 2] / 32;
    // Near black and white, values are clipped, and agree for that reason alone.
    features[to++] = Math.max(0, ycc[centre] - 119) / 4;
    features[to++] = Math.max(0, -120 - ycc[centre]) / 4;
    features[to++] = position === 0 ? 2 : position === 1 ? 1 : 0;
    features[to++] = position === length - 1 ? 2 : position === length - 2 ? 1 : 0;
    features[to] = Math.sqrt(Math.abs(ycc[centre + 1]) + Math.abs(ycc[centre + 2])) / 3 - 1;

    const anchor = (firstRow + position) * ANCHORS;
    for (let plane = 0; plane < PLANES; plane++) anchors[anchor + plane] = ycc[centre + plane];
    anchors[anchor + 3] = luma;
    anchors[anchor + 4] = chroma;
  }
}
