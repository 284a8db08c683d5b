/** Finds the true placement by matching a puzzle's tiles to those of the original picture. */

import type { Placement } from "../image/placement.ts";
import { type Raster, turnRaster } from "../image/raster.ts";
import { countTiles, tileAt, type TileSet, turnsOf } from "../image/tile_set.ts";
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

/** The squared distance from one tile to each of the original's, or a bound where it is large. */
function distancesFrom(
  tile: Raster,
  original: TileSet,
  sketches: readonly Float32Array[],
  enough: number,
): Float32Array {
  const exact = (cell: number): number =>
    squaredDistance(tile.pixels, tileAt(original, cell).pixels);
  const own = sketch(tile);
  const row = Float32Array.from(sketches, (other) => squaredDistance(own, other));
  const nearest = row.reduce((best, distance, cell) => distance < row[best] ? cell : best, 0);
  const limit = HOPELESS * Math.min(exact(nearest), enough);
  for (let cell = 0; cell < row.length; cell++) if (row[cell] <= limit) row[cell] = exact(cell);
  return row;
}

/**
 * The assignment with the least squared difference. Both sets have tiles of one size and kind, and
 * the puzzle may lack some. With `rotations`, each tile is also tried turned.
 */
export function matchReference(
  puzzle: TileSet,
  original: TileSet,
  { rotations = false }: { rotations?: boolean } = {},
): ReferenceMatch {
  const [tiles, cells] = [countTiles(puzzle), countTiles(original)];
  const sketches = Array.from({ length: cells }, (_, cell) => sketch(tileAt(original, cell)));
  const quarters = 4 / turnsOf(puzzle, rotations);
  const distances = new Float32Array(tiles * cells).fill(Infinity);
  const bestTurns = new Uint8Array(tiles * cells);
  for (let tile = 0; tile < tiles; tile++) {
    let least = Infinity;
    for (let turn = 0; turn < 4; turn += quarters) {
      const turned = turnRaster(tileAt(puzzle, tile), turn);
      distancesFrom(turned, original, sketches, least).forEach((distance, cell) => {
        least = Math.min(least, distance);
        if (distance >= distances[tile * cells + cell]) return;
        distances[tile * cells + cell] = distance;
        bestTurns[tile * cells + cell] = turn;
      });
    }
  }

  const order: (number | null)[] = new Array(cells).fill(null);
  const trueTurns: number[] = new Array(cells).fill(0);
  let total = 0;
  assign(distances, tiles, cells).forEach((cell, tile) => {
    order[cell] = tile;
    trueTurns[cell] = bestTurns[tile * cells + cell];
    const turned = turnRaster(tileAt(puzzle, tile), trueTurns[cell]);
    total += squaredDistance(turned.pixels, tileAt(original, cell).pixels);
  });
  const truth = { rows: original.rows, cols: original.cols, order, turns: trueTurns };
  return { truth, difference: Math.sqrt(total / puzzle.pixels.length) };
}
