/** What searches work on: a grid of poses. A pose is a tile with a turn, `tile * turns + turn`. */

import type { Grid } from "../../puzzle/grid.ts";
import { orientationAt, type Placement, turnsAndMirrors } from "../../puzzle/placement.ts";
import { orientationOf, poseOf } from "../seams/tables/poses.ts";
import { BOTTOM, LEFT, RIGHT, type SeamTable, TOP } from "../seams/tables/seam_table.ts";

/** What a cell without a tile holds, and what lies beyond the border. */
export const EMPTY = -1;

/** The pose in each cell, row by row. */
export type Board = Int32Array;

/** For each `cell * 4 + side`, the cell on that side, or EMPTY at the border. */
export function neighbourCells({ rows, cols }: Grid): Int32Array {
  const neighbours = new Int32Array(rows * cols * 4);
  for (let cell = 0; cell < rows * cols; cell++) {
    const col = cell % cols;
    neighbours[cell * 4] = col < cols - 1 ? cell + 1 : EMPTY;
    neighbours[cell * 4 + 1] = cell < (rows - 1) * cols ? cell + cols : EMPTY;
    neighbours[cell * 4 + 2] = col > 0 ? cell - 1 : EMPTY;
    neighbours[cell * 4 + 3] = cell >= cols ? cell - cols : EMPTY;
  }
  return neighbours;
}

function borderCost(table: SeamTable, pose: number, side: number): number {
  return table.border ? table.border(pose, side) : 0;
}

/** The sum of a board's seam and border costs. A side that faces a hole counts as a border. */
export function boardCost(table: SeamTable, { rows, cols }: Grid, board: Board): number {
  let total = 0;
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) {
      const pose = board[cell];
      if (pose === EMPTY) continue;
      const right = col < cols - 1 ? board[cell + 1] : EMPTY;
      const below = row < rows - 1 ? board[cell + cols] : EMPTY;
      total += right === EMPTY ? borderCost(table, pose, RIGHT) : table.cost(pose, RIGHT, right);
      total += below === EMPTY ? borderCost(table, pose, BOTTOM) : table.cost(pose, BOTTOM, below);
      if (col === 0 || board[cell - 1] === EMPTY) total += borderCost(table, pose, LEFT);
      if (row === 0 || board[cell - cols] === EMPTY) total += borderCost(table, pose, TOP);
    }
  }
  return total;
}

/** The placement of a board whose tile `i` is the input's `indices[i]`. */
export function placementOf(
  board: Board,
  { rows, cols }: Grid,
  indices: readonly number[],
  turns: number,
  mirrors?: boolean,
): Placement {
  const orientations = Array.from(
    board,
    (pose) => pose === EMPTY ? 0 : orientationOf({ turns, mirrors }, pose),
  );
  return {
    rows,
    cols,
    order: Array.from(board, (pose) => pose === EMPTY ? null : indices[Math.floor(pose / turns)]),
    ...turnsAndMirrors(orientations, mirrors),
  };
}

/** The inverse of {@link placementOf}. */
export function boardOf(
  placement: Placement,
  indices: readonly number[],
  turns: number,
  mirrors?: boolean,
): Board {
  const renumbered = new Map(indices.map((tile, index) => [tile, index]));
  return Int32Array.from(
    placement.order,
    (tile, cell) =>
      tile === null
        ? EMPTY
        : poseOf({ turns, mirrors }, renumbered.get(tile)!, orientationAt(placement, cell)),
  );
}

/** Whether each pinned tile lies in its cell, in any of its poses. */
export function keepsPins(board: Board, pins: Board, turns: number): boolean {
  return pins.every((tile, cell) => tile === EMPTY || Math.floor(board[cell] / turns) === tile);
}

/** How far a step across each side goes in a row-major grid with `cols` columns. */
export function stepAcross(side: number, cols: number): number {
  return (side & BOTTOM ? cols : 1) * (side & LEFT ? -1 : 1);
}
