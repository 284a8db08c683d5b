/**
 * An order of the tiles that says nothing of how they were given. Without it, ties would go to the
 * earlier tile, and a picture given in solved order would seem easier than it is.
 */

import { countTiles, tileAt, type TileSet } from "../../image/tile_set.ts";
import type { Random } from "../random.ts";

/** Like FNV-1a, but four bytes at a time. */
function hashBytes(bytes: Uint8Array): number {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let hash = 0x811c9dc5, at = 0;
  for (; at + 4 <= bytes.length; at += 4) {
    hash = Math.imul(hash ^ words.getInt32(at, true), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  for (; at < bytes.length; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
  return hash >>> 0;
}

/** The tiles' indices, and a hash of the tiles that does not depend on their order. */
export interface NeutralOrder {
  readonly indices: readonly number[];
  readonly hash: number;
}

/** Sorts the tiles by their pixels. Identical ones come in random order. */
export function neutralOrder(tiles: TileSet, random: Random): NeutralOrder {
  const count = countTiles(tiles);
  const hashes = Array.from({ length: count }, (_, tile) => hashBytes(tileAt(tiles, tile).pixels));
  return {
    indices: [...random.permutation(count)].sort((a, b) => hashes[a] - hashes[b]),
    hash: hashes.reduce((sum, hash) => (sum + hash) >>> 0, 0),
  };
}
