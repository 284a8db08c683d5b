/** The public benchmark sets, and how their puzzles are made. */

import { join } from "node:path";
import { matchReference } from "../evaluators/match_reference.ts";
import { decodePicture } from "../image/codecs/decode_picture.ts";
import type { Placement } from "../image/placement.ts";
import { type Raster, toRgb } from "../image/raster.ts";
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

const ACADEMIC_TILE = 28;

async function readPicture(...path: [string, ...string[]]): Promise<Raster> {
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

function academic(folder: string): BenchSet {
  return {
    folder,
    async make(data, file, random) {
      const original = await readPicture(data, folder, file);
      const grid = { rows: original.height / ACADEMIC_TILE, cols: original.width / ACADEMIC_TILE };
      const shuffle = random.permutation(grid.rows * grid.cols);
      const { picture, answer } = scrambleTiles(cutTiles(original, grid), shuffle);
      return { tiles: cutTiles(picture, grid), truth: answer };
    },
  };
}

/** Every set, by the name that `--sets` takes. */
export const BENCH_SETS: Readonly<Record<string, BenchSet>> = {
  "gravity-falls-2x2": gravityFalls(2),
  "gravity-falls-4x4": gravityFalls(4),
  "gravity-falls-8x8": gravityFalls(8),
  "mit432": academic("mit432"),
  "mcgill540": academic("mcgill540"),
  "bgu805": academic("bgu805"),
  "bgu3300": academic("bgu3300"),
};

/** The puzzles of a set, in natural order. */
export async function* puzzlesOf(
  set: BenchSet,
  data: string,
  seed: number,
): AsyncGenerator<BenchPuzzle> {
  const entries = await Array.fromAsync(Deno.readDir(join(data, set.folder)));
  const files = entries.map(({ name }) => name).filter((name) => /\.(png|jpg)$/.test(name));
  for (const [index, file] of files.sort(naturalOrder).entries()) {
    yield { name: file, ...await set.make(data, file, new Random(seed, index)) };
  }
}
