/**
 * A sketch and a distance that hold up under JPEG. That keeps brightness well, but smears the
 * colours of shuffled neighbours into a tile, so colour counts only by its mean, and for little.
 */

import type { Raster } from "../../image/raster.ts";

const BLOCKS = 4;
/** How much a level of colour counts against one of brightness. */
const CHROMA_WEIGHT = 0.1;
/** The shares of red, green and blue in brightness, out of `WHOLE`. */
const RED = 77, GREEN = 150, BLUE = 29, WHOLE = 256;

/** Turns each two values that lie `step` apart into their sum and their difference. */
function butterflies(values: Float32Array, step: number): void {
  for (let at = 0; at < BLOCKS * BLOCKS; at++) {
    if (at & step) continue;
    const a = values[at], b = values[at + step];
    values[at] = a + b;
    values[at + step] = a - b;
  }
}

/** The Hadamard transform of a tile's brightness in 4×4 blocks, and its mean colour. */
export function lumaSketch({ width, height, channels, pixels }: Raster): Float32Array {
  const values = new Float32Array(BLOCKS * BLOCKS + 2);
  const edge = (block: number, length: number): number => Math.ceil(block * length / BLOCKS);
  const next = channels < 3 ? 0 : 1;
  for (let block = 0; block < BLOCKS * BLOCKS; block++) {
    const row = Math.floor(block / BLOCKS), col = block % BLOCKS;
    const left = edge(col, width), right = edge(col + 1, width), bottom = edge(row + 1, height);
    let red = 0, green = 0, blue = 0;
    for (let y = edge(row, height); y < bottom; y++) {
      const end = (y * width + right) * channels;
      for (let at = (y * width + left) * channels; at < end; at += channels) {
        red += pixels[at];
        green += pixels[at + next];
        blue += pixels[at + 2 * next];
      }
    }
    const luma = values[block] = (RED * red + GREEN * green + BLUE * blue) / WHOLE;
    values[BLOCKS * BLOCKS] += CHROMA_WEIGHT * (red - luma);
    values[BLOCKS * BLOCKS + 1] += CHROMA_WEIGHT * (blue - luma);
  }
  for (let step = 1; step < BLOCKS * BLOCKS; step *= 2) butterflies(values, step);
  return values;
}

/** The squared difference of two tiles of one size and kind, in brightness and in mean colour. */
export function lumaDistance({ channels, pixels: first }: Raster, other: Raster): number {
  const second = other.pixels, next = channels < 3 ? 0 : 1;
  let squares = 0, lumas = 0, reds = 0, blues = 0;
  for (let at = 0; at < first.length; at += channels) {
    const red = first[at] - second[at], blue = first[at + 2 * next] - second[at + 2 * next];
    const luma = RED * red + GREEN * (first[at + next] - second[at + next]) + BLUE * blue;
    squares += luma * luma;
    lumas += luma;
    reds += red;
    blues += blue;
  }
  const [red, blue] = [reds, blues].map((sum) => CHROMA_WEIGHT * (sum - lumas / WHOLE));
  return squares / (WHOLE * WHOLE) + (red * red + blue * blue) * channels / first.length;
}
