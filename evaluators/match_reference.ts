/** Finds the true placement by matching a puzzle's tiles to those of the original picture. */

import { type Placement, uprightPlacement } from "../image/placement.ts";
import type { Raster } from "../image/raster.ts";
import { countTiles, tileAt, type TileSet } from "../image/tile_set.ts";
import { assign } from "./assign.ts";
import { squaredDistance } from "./tile_distance.ts";

const BLOCKS = 3;
/** A pair whose lower bound is this many times a tile's best distance is not worth measuring. */
const HOPELESS = 4;

/** The true placement, and how well the pictures agree under it. */
export interface ReferenceMatch {
  readonly truth: Placement;
  /** The root mean square difference of the matched tiles, in grey levels. */
  readonly difference: number;
}

/** Block sums, scaled so that the distance of two sketches is at most that of their tiles. */
function sketch({ width, height, channels, pixels }: Raster): Float32Array {
  const sums = new Float32Array(BLOCKS * BLOCKS * channels);
  const counts = new Int32Array(BLOCKS * BLOCKS);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const block = Math.floor(y * BLOCKS / height) * BLOCKS + Math.floor(x * BLOCKS / width);
      counts[block]++;
      for (let channel = 0; channel < channels; channel++) {
        sums[block * channels + channel] += pixels[at++];
      }
    }
  }
  return sums.map((sum, at) => sum / Math.sqrt(counts[Math.floor(at / channels)] || 1));
}

/** The assignment with the least squared difference. Both sets have tiles of one size and kind. */
export function matchReference(puzzle: TileSet, original: TileSet): ReferenceMatch {
  const [tiles, cells] = [countTiles(puzzle), countTiles(original)];
  const sketches = Array.from({ length: cells }, (_, cell) => sketch(tileAt(original, cell)));
  const exact = (tile: number, cell: number): number =>
    squaredDistance(tileAt(puzzle, tile).pixels, tileAt(original, cell).pixels);

  const distances = new Float32Array(tiles * cells);
  for (let tile = 0; tile < tiles; tile++) {
    const row = distances.subarray(tile * cells, (tile + 1) * cells);
    const own = sketch(tileAt(puzzle, tile));
    let nearest = 0;
    for (let cell = 0; cell < cells; cell++) {
      row[cell] = squaredDistance(own, sketches[cell]);
      if (row[cell] < row[nearest]) nearest = cell;
    }
    const limit = HOPELESS * exact(tile, nearest);
    for (let cell = 0; cell < cells; cell++) if (row[cell] <= limit) row[cell] = exact(tile, cell);
  }

  const order: (number | null)[] = new Array(cells).fill(null);
  let total = 0;
  assign(distances, tiles, cells).forEach((cell, tile) => {
    order[cell] = tile;
    total += exact(tile, cell);
  });
  const difference = Math.sqrt(total / puzzle.pixels.length);
  return { truth: uprightPlacement(original, order), difference };
}
