/** Solves a puzzle with any seam cost and any search. */

import type { Placement } from "../../image/placement.ts";
import { mapTiles, tileAt, type TileSet, tilesInRgb } from "../../image/tile_set.ts";
import { Random } from "../random.ts";
import type { SeamCost } from "../seams/seam_cost.ts";
import type { SeamTable } from "../seams/seam_table.ts";
import { type Board, EMPTY } from "./board.ts";
import { confidenceIn } from "./confidence.ts";
import { neutralOrder } from "./neutral_order.ts";
import type { Search } from "./search.ts";

/** How to solve. */
export interface SolveTilesOptions {
  readonly cost: SeamCost;
  readonly search: Search;
  /** Those of the cost and of the search, with their defaults filled in. */
  readonly params: Record<string, unknown>;
  readonly seed: number;
  /** Decides only the order among identical tiles. It should differ from puzzle to puzzle. */
  readonly twinSeed: number;
  readonly shouldStop?: () => boolean;
}

/** A solved puzzle, and the working behind it. */
export interface SolvedTiles {
  readonly placement: Placement;
  /** From 0 to 1. */
  readonly confidence: number;
  /** The table and the board number the tiles anew: their tile `i` is the input's `indices[i]`. */
  readonly indices: readonly number[];
  readonly table: SeamTable;
  readonly board: Board;
}

/** The same tiles and seed give the same picture, in whatever order the tiles come. */
export function solveTiles(input: TileSet, options: SolveTilesOptions): SolvedTiles {
  const { cost, search, params, shouldStop } = options;
  const grid = { rows: input.rows, cols: input.cols };
  const { indices, hash } = neutralOrder(input, new Random(options.twinSeed));
  const tiles = tilesInRgb(mapTiles(input, (_, index) => tileAt(input, indices[index])));
  const table = cost.measure({ tiles, turns: 1 }, params);
  const random = new Random(options.seed, hash);
  const { board } = search.run({ table, grid, random, shouldStop }, params);
  const poses = [...board];
  const placement = {
    ...grid,
    order: poses.map((pose) => pose === EMPTY ? null : indices[Math.floor(pose / table.turns)]),
    turns: poses.map((pose) => pose === EMPTY ? 0 : pose % table.turns * (4 / table.turns)),
  };
  return { placement, confidence: confidenceIn(table, grid, board), indices, table, board };
}
