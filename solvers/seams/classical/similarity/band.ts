/** The border region of one side, as the terms of the similarity see it. */

import type { Raster } from "../../../../image/raster.ts";
import { toGrey } from "../../../../image/to_grey.ts";
import { tileAt, type TileSet } from "../../../../puzzle/tile_set.ts";
import { dotProducts, type Vectors } from "../../kernels/all_pairs.ts";
import { readStripTiles } from "../../strips.ts";

/** The seam runs along the top. Below the strip lies one more row, for the gradient to read. */
export interface Band {
  readonly raster: Raster;
  readonly grey: Raster;
  /** The rows that belong to the strip. */
  readonly depth: number;
  /** How many pixels stand for one of the unscaled tile. */
  readonly scale: number;
  /** Where each short stretch along the seam starts, and then where the last one ends. */
  readonly cuts: Int32Array;
}

/** How alike each pair is, from 0 to 1, with a row for each of `firsts`. */
export type Term = (firsts: readonly Band[], seconds: readonly Band[]) => Float32Array;

/** `strip` and `stretch` count pixels of the unscaled tile. */
export interface BandShape {
  readonly strip: number;
  readonly stretch: number;
  readonly scale: number;
  readonly turns: number;
}

/** The band of each pose on one side. */
export function readBands(tiles: TileSet, side: number, shape: BandShape): Band[] {
  const scale = Math.max(1, Math.round(shape.scale));
  const depth = shape.strip * scale;
  const strips = readStripTiles(tiles, side, depth + 1, shape.turns);
  const { channels, pixels } = toGrey({ ...strips, height: strips.rows * strips.height });
  const greys = { ...strips, channels, pixels };
  const count = Math.max(1, Math.round(strips.width / (shape.stretch * scale)));
  const cuts = new Int32Array(count + 1).map((_, at) => Math.round(at * strips.width / count));
  return Array.from(
    { length: strips.rows },
    (_, pose) => ({ raster: tileAt(strips, pose), grey: tileAt(greys, pose), depth, scale, cuts }),
  );
}

/** One vector for each band. */
export function describeBands(
  bands: readonly Band[],
  describe: (band: Band) => Float32Array,
): Vectors {
  const described = bands.map(describe);
  const { length } = described[0];
  const values = new Float32Array(bands.length * length);
  described.forEach((vector, index) => values.set(vector, index * length));
  return { count: bands.length, length, values };
}

/** A term that is the dot product of two bands' vectors, with what is below 0 counting as 0. */
export function dotTerm(describe: (band: Band) => Float32Array): Term {
  return (firsts, seconds) => {
    const products = dotProducts(describeBands(firsts, describe), describeBands(seconds, describe));
    for (let pair = 0; pair < products.length; pair++) if (products[pair] < 0) products[pair] = 0;
    return products;
  };
}

/** Replaces each value by its square root. */
export function takeRoots(values: Float32Array): Float32Array {
  for (let at = 0; at < values.length; at++) values[at] = Math.sqrt(values[at]);
  return values;
}

/** The mean of the strip's `values` at each unscaled pixel along the seam. */
export function profileOf({ grey, depth, scale }: Band, values: ArrayLike<number>): Float32Array {
  const profile = new Float32Array(Math.ceil(grey.width / scale));
  for (let index = 0, start = 0; start < grey.width; index++, start += scale) {
    const end = Math.min(grey.width, start + scale);
    let sum = 0;
    for (let row = 0; row < depth * grey.width; row += grey.width) {
      for (let at = row + start; at < row + end; at++) sum += values[at];
    }
    profile[index] = sum / (depth * scale);
  }
  return profile;
}
