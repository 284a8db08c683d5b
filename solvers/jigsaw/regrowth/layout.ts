/** A board that knows what each of its seams costs, so that small changes are cheap to judge. */

import type { Grid } from "../../../image/grid.ts";
import { opposite } from "../../seams/seam_table.ts";
import { type Board, EMPTY, neighbourCells } from "../board.ts";
import { loopBeliefs } from "../loop_beliefs.ts";
import type { SeamOdds } from "../seam_odds.ts";
import type { Guide } from "./grower.ts";

/** A seam gets this many times −log of the doubt that loops leave about it off its cost. */
const LOOP_WEIGHT = 1.5;
const LEAST_DOUBT = 0.002;

/** What all the layouts of one puzzle share. */
export interface Puzzle extends Grid {
  readonly odds: SeamOdds;
  /** See {@link neighbourCells}. */
  readonly neighbours: Int32Array;
  /** Shifting a pose right by this gives its tile. */
  readonly turnBits: number;
  /** The seams that loops vouch for. */
  readonly loops: Guide;
  /** See `SearchProblem.pins`. */
  readonly pins?: Board;
}

/** Bundles the odds and the grid. */
export function puzzleOf(odds: SeamOdds, { rows, cols }: Grid, pins?: Board): Puzzle {
  const neighbours = neighbourCells({ rows, cols });
  const beliefs = loopBeliefs(odds);
  const bonuses = beliefs.chances.map((chance) =>
    -LOOP_WEIGHT * Math.log(LEAST_DOUBT + 1 - chance)
  );
  const loops = { neighbours: beliefs.neighbours, bonuses };
  return { odds, rows, cols, neighbours, loops, pins, turnBits: odds.table.turns >> 1 };
}

/** The cost of `other` touching `side` of `pose`, where either may be a hole or the border. */
export function seamCost(odds: SeamOdds, pose: number, side: number, other: number): number {
  if (other === EMPTY) return pose === EMPTY ? 0 : odds.border(pose, side);
  return pose === EMPTY ? odds.border(other, opposite(side)) : odds.cost(pose, side, other);
}

/** A board, the cell of each tile, and the cost of each seam. */
export class Layout {
  readonly puzzle: Puzzle;
  readonly board: Board;
  readonly cells: Int32Array;
  /** For each `cell * 4 + side`. Both cells of a seam hold its whole cost. */
  readonly costs: Float32Array;
  total = 0;

  /** An empty layout, or a copy. */
  constructor(puzzle: Puzzle, original?: Layout) {
    const cells = puzzle.rows * puzzle.cols;
    this.puzzle = puzzle;
    this.board = original?.board.slice() ?? new Int32Array(cells).fill(EMPTY);
    this.cells = original?.cells.slice() ?? new Int32Array(puzzle.odds.table.tiles);
    this.costs = original?.costs.slice() ?? new Float32Array(cells * 4);
    this.total = original?.total ?? 0;
  }

  /** The cost of the four sides of a cell. */
  costAt(cell: number): number {
    const { costs } = this;
    return costs[cell * 4] + costs[cell * 4 + 1] + costs[cell * 4 + 2] + costs[cell * 4 + 3];
  }

  /** What one side of a cell would cost with `pose` in it. */
  sideCost(cell: number, side: number, pose: number): number {
    const { odds, neighbours } = this.puzzle;
    const next = neighbours[cell * 4 + side];
    return seamCost(odds, pose, side, next === EMPTY ? EMPTY : this.board[next]);
  }

  /** Copies the given cells from another board. They must hold the same tiles between them. */
  take(source: Board, changed: readonly number[]): void {
    for (const cell of changed) this.board[cell] = source[cell];
    this.refresh(changed);
  }

  /** Brings the costs and the tiles' cells up to date after the board was changed. */
  refresh(changed: readonly number[]): void {
    const { neighbours, turnBits } = this.puzzle;
    const { board, costs } = this;
    for (const cell of changed) {
      if (board[cell] !== EMPTY) this.cells[board[cell] >> turnBits] = cell;
      for (let side = 0; side < 4; side++) {
        const cost = Math.fround(this.sideCost(cell, side, board[cell]));
        const next = neighbours[cell * 4 + side];
        this.total += cost - costs[cell * 4 + side];
        costs[cell * 4 + side] = cost;
        if (next !== EMPTY) costs[next * 4 + opposite(side)] = cost;
      }
    }
  }

  /** The cells in which another board differs from this one. */
  differences(other: Board): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < other.length; cell++) {
      if (other[cell] !== this.board[cell]) cells.push(cell);
    }
    return cells;
  }
}

/** The layout of a whole board. */
export function layoutOf(puzzle: Puzzle, board: Board): Layout {
  const layout = new Layout(puzzle);
  layout.take(board, layout.differences(board));
  return layout;
}
