/** Solves a puzzle with any seam cost and any search. */

import type { Placement } from "../../image/placement.ts";
import { mapTiles, tileAt, type TileSet, tilesInRgb } from "../../image/tile_set.ts";
import { Random } from "../random.ts";
import type { Lines, SeamCost } from "../seams/seam_cost.ts";
import type { SeamTable } from "../seams/seam_table.ts";
import { type Board, EMPTY } from "./board.ts";
import { confidenceIn } from "./confidence.ts";
import { neutralOrder } from "./neutral_order.ts";
import type { FitnessHistory, Search } from "./search.ts";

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
  /** Filtered copies of the tiles, which the cost then sees in their place. */
  readonly pixels?: TileSet;
  readonly lines?: Lines;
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
  readonly fitness?: FitnessHistory;
}

/** The same tiles and seed give the same picture, in whatever order the tiles come. */
export function solveTiles(input: TileSet, options: SolveTilesOptions): SolvedTiles {
  const { cost, search, params, shouldStop } = options;
  const grid = { rows: input.rows, cols: input.cols };
  const { indices, hash } = neutralOrder(input, new Random(options.twinSeed));
  const reorder = (set: TileSet): TileSet => mapTiles(set, (_, at) => tileAt(set, indices[at]));
  const tiles = tilesInRgb(reorder(options.pixels ?? input));
  const lines = Object.fromEntries(
    Object.entries(options.lines ?? {}).map(([kind, set]) => [kind, set && reorder(set)]),
  );
  const table = cost.measure({ tiles, scale: tiles.width / input.width, lines, turns: 1 }, params);
  const random = new Random(options.seed, hash);
  const { board, fitness } = search.run({ table, grid, random, shouldStop }, params);
  const poses = [...board];
  const placement = {
    ...grid,
    order: poses.map((pose) => pose === EMPTY ? null : indices[Math.floor(pose / table.turns)]),
    turns: poses.map((pose) => pose === EMPTY ? 0 : pose % table.turns * (4 / table.turns)),
  };
  const confidence = confidenceIn(table, grid, board).puzzle;
  return { placement, confidence, indices, table, board, fitness };
}
