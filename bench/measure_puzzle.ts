/** Solves one benchmark puzzle, and finds out whose fault a wrong answer is. */

import { type Accuracy, placementAccuracy } from "../evaluators/placement_accuracy.ts";
import { twinsIn } from "../evaluators/tile_distance.ts";
import { type Board, EMPTY, neighbourCells } from "../solvers/jigsaw/board.ts";
import { objectiveOf } from "../solvers/jigsaw/regrowth.ts";
import { type SolvedTiles, solveTiles } from "../solvers/jigsaw/solve_tiles.ts";
import type { SolveTilesOptions } from "../solvers/jigsaw/solve_tiles.ts";
import { withCpuTime } from "./cpu_time.ts";
import type { BenchPuzzle } from "./sets.ts";

/** What the benchmark records for one puzzle. */
export interface Measurement extends Accuracy {
  readonly name: string;
  /** The share of sides whose true neighbour is their cheapest candidate. */
  readonly rankedFirst: number;
  /** The cost of the answer less that of the truth. Above 0, the search missed a better board. */
  readonly excess: number;
  readonly confidence: number;
  readonly seconds: number;
}

/** The solver gets the tiles alone; the truth is used afterwards. */
export function measurePuzzle(puzzle: BenchPuzzle, options: SolveTilesOptions): Measurement {
  const { name, tiles, truth } = puzzle;
  const { result: solved, seconds } = withCpuTime(() => solveTiles(tiles, options));
  const trueBoard = boardOf(puzzle, solved);
  const objective = objectiveOf(solved.table, truth);
  return {
    name,
    ...placementAccuracy(solved.placement, truth, { areTwins: twinsIn(tiles) }),
    rankedFirst: shareRankedFirst(puzzle, solved, trueBoard),
    excess: objective(solved.board) - objective(trueBoard),
    confidence: solved.confidence,
    seconds,
  };
}

function boardOf({ truth }: BenchPuzzle, { indices, table }: SolvedTiles): Board {
  const renumbered = new Map(indices.map((tile, index) => [tile, index]));
  return Int32Array.from(
    truth.order,
    (tile, cell) =>
      tile === null
        ? EMPTY
        : renumbered.get(tile)! * table.turns + truth.turns[cell] * table.turns / 4,
  );
}

function shareRankedFirst({ truth }: BenchPuzzle, { table }: SolvedTiles, board: Board): number {
  let sides = 0;
  let first = 0;
  neighbourCells(truth).forEach((next, at) => {
    if (next === EMPTY || board[next] === EMPTY || board[at >> 2] === EMPTY) return;
    sides++;
    if (table.candidates(board[at >> 2], at & 3, 1)[0] === board[next]) first++;
  });
  return first / sides;
}
