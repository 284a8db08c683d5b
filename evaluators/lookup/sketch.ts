/** A few numbers that stand for a tile, so that most pairs of tiles need no full comparison. */

import type { Raster, Rect } from "../../image/raster.ts";

const BLOCKS = 3;

function edge(block: number, length: number): number {
  return Math.ceil(block * length / BLOCKS);
}

function sumOfBlock({ width, channels, pixels }: Raster, block: Rect, channel: number): number {
  let sum = 0;
  for (let y = block.y; y < block.y + block.height; y++) {
    const start = (y * width + block.x) * channels, end = start + block.width * channels;
    for (let at = start + channel; at < end; at += channels) sum += pixels[at];
  }
  return sum;
}

/** Each block's sum / √pixels, so that two sketches are no further apart than their tiles. */
export function sketch(tile: Raster): Float32Array {
  const sums = new Float32Array(BLOCKS * BLOCKS * tile.channels);
  for (let row = 0, at = 0; row < BLOCKS; row++) {
    const y = edge(row, tile.height), height = edge(row + 1, tile.height) - y;
    for (let col = 0; col < BLOCKS; col++) {
      const x = edge(col, tile.width), width = edge(col + 1, tile.width) - x;
      const block = { x, y, width, height }, scale = Math.sqrt(width * height || 1);
      for (let channel = 0; channel < tile.channels; channel++) {
        sums[at++] = sumOfBlock(tile, block, channel) / scale;
      }
    }
  }
  return sums;
}

/** The squared distance of two sketches. */
export function sketchDistance(first: Float32Array, second: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < first.length; at++) {
    const difference = first[at] - second[at];
    sum += difference * difference;
  }
  return sum;
}

/** Turns each three values that lie `step` apart into their mean, slope and curvature (a DCT). */
function decorrelate(values: Float32Array, step: number): void {
  for (let start = 0; start < values.length; start += BLOCKS * step) {
    for (let at = start; at < start + step; at++) {
      const a = values[at], b = values[at + step], c = values[at + 2 * step];
      values[at] = (a + b + c) / Math.sqrt(3);
      values[at + step] = (a - c) / Math.SQRT2;
      values[at + 2 * step] = (a - 2 * b + c) / Math.sqrt(6);
    }
  }
}

/** The sketch after a rotation that keeps distances, and gathers most of them in a few values. */
export function compactSketch(tile: Raster): Float32Array {
  const values = sketch(tile);
  if (tile.channels === 3) decorrelate(values, 1);
  decorrelate(values, tile.channels);
  decorrelate(values, BLOCKS * tile.channels);
  return values;
}
