/** How much two tiles differ. */

import { turnRaster } from "../image/raster.ts";
import { tileAt, type TileSet } from "../image/tile_set.ts";
import type { AccuracyOptions } from "./placement_accuracy.ts";

/** The sum of the squared differences of two equally long runs of values. */
export function squaredDistance(first: ArrayLike<number>, second: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < first.length; at++) {
    const difference = first[at] - second[at];
    sum += difference * difference;
  }
  return sum;
}

/** Tiles are twins when they differ by at most this root mean square, in grey levels. */
const TWIN_TOLERANCE = 1;

/** A test for tiles of one set that look the same. */
export function twinsIn(tiles: TileSet): NonNullable<AccuracyOptions["areTwins"]> {
  return (tile, turn, other, otherTurn) => {
    const first = turnRaster(tileAt(tiles, tile), turn).pixels;
    const second = turnRaster(tileAt(tiles, other), otherTurn).pixels;
    return squaredDistance(first, second) <= TWIN_TOLERANCE * TWIN_TOLERANCE * first.length;
  };
}
