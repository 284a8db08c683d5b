/** The benchmark sets, and how their puzzles are made. */

import { join } from "node:path";
import { matchReference } from "../evaluators/match_reference.ts";
import { decodePicture } from "../image/codecs/decode_picture.ts";
import { encodeJpeg } from "../image/codecs/resample.ts";
import { shave } from "../image/damage.ts";
import type { Placement } from "../image/placement.ts";
import { crop, type Raster, toRgb } from "../image/raster.ts";
import { scrambleTiles } from "../image/scramble_tiles.ts";
import { cutTiles, type TileSet } from "../image/tile_set.ts";
import { naturalOrder } from "../runner/natural_order.ts";
import { Random } from "../solvers/random.ts";

/** One puzzle with its answer. */
export interface BenchPuzzle {
  readonly name: string;
  readonly tiles: TileSet;
  readonly truth: Placement;
}

/** A row of the benchmark. */
export interface BenchSet {
  /** The folder, inside the data folder, that has a picture for each puzzle. */
  readonly folder: string;
  make(data: string, file: string, random: Random): Promise<Omit<BenchPuzzle, "name">>;
}

/** How a whole picture becomes a puzzle. */
export interface Recipe {
  /** In pixels. Default: 28, as in the papers. */
  readonly tile?: number;
  /** Pixels taken off every side of every tile. */
  readonly shave?: number;
  /** The quality of a JPEG saved after scrambling. */
  readonly jpeg?: number;
}

/** Reads a picture as RGB. */
export async function readPicture(...path: [string, ...string[]]): Promise<Raster> {
  return toRgb(await decodePicture(await Deno.readFile(join(...path))));
}

function gravityFalls(side: number): BenchSet {
  const folder = `gravity-falls/puzzle_${side}x${side}`;
  const grid = { rows: side, cols: side };
  return {
    folder,
    async make(data, file) {
      const tiles = cutTiles(await readPicture(data, folder, file), grid);
      const original = await readPicture(
        data,
        "gravity-falls/correct",
        file.replace(/jpg$/, "png"),
      );
      return { tiles, truth: matchReference(tiles, cutTiles(original, grid)).truth };
    },
  };
}

/** The set of puzzles that a recipe makes of a folder of whole pictures. */
export function scrambledSet(folder: string, recipe: Recipe = {}): BenchSet {
  const { tile = 28, jpeg } = recipe;
  return {
    folder,
    async make(data, file, random) {
      const original = await readPicture(data, folder, file);
      const [rows, cols] = [original.height, original.width].map((side) => Math.floor(side / tile));
      const whole = crop(original, { x: 0, y: 0, width: cols * tile, height: rows * tile });
      const tiles = shave(cutTiles(whole, { rows, cols }), recipe.shave ?? 0);
      const { picture, answer } = scrambleTiles(tiles, random.permutation(rows * cols));
      const saved = jpeg ? await decodePicture(await encodeJpeg(picture, jpeg)) : picture;
      return { tiles: cutTiles(saved, { rows, cols }), truth: answer };
    },
  };
}

/** Every set, by the name that `--sets` takes. */
export const BENCH_SETS: Readonly<Record<string, BenchSet>> = {
  "gravity-falls-2x2": gravityFalls(2),
  "gravity-falls-4x4": gravityFalls(4),
  "gravity-falls-8x8": gravityFalls(8),
  "mit432": scrambledSet("mit432"),
  "mcgill540": scrambledSet("mcgill540"),
  "bgu805": scrambledSet("bgu805"),
  "bgu3300": scrambledSet("bgu3300"),
  "mit432-jpeg90": scrambledSet("mit432", { jpeg: 90 }),
  "mit432-jpeg75": scrambledSet("mit432", { jpeg: 75 }),
  "mit432-shaved": scrambledSet("mit432", { shave: 1 }),
  "mit432-14px": scrambledSet("mit432", { tile: 14 }),
};

/** The puzzles of a set, in natural order. */
export async function* puzzlesOf(
  set: BenchSet,
  data: string,
  seed: number,
): AsyncGenerator<BenchPuzzle> {
  const entries = await Array.fromAsync(Deno.readDir(join(data, set.folder)));
  const files = entries.map(({ name }) => name).filter((name) => /\.(png|jpe?g)$/i.test(name));
  for (const [index, file] of files.sort(naturalOrder).entries()) {
    yield { name: file, ...await set.make(data, file, new Random(seed, index)) };
  }
}
