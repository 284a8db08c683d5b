/** How sure the solver can be of a board, without a reference. */

import type { Grid } from "../../image/grid.ts";
import { BOTTOM, RIGHT, type SeamTable } from "../seams/seam_table.ts";
import { type Board, EMPTY, neighbourCells } from "./board.ts";
import { oddsOf } from "./seam_odds.ts";

/** The mean probability of the board's seams, from 0 to 1. */
export function confidenceIn(table: SeamTable, grid: Grid, board: Board): number {
  if (table.tiles < 2) return 1;
  const odds = oddsOf(table, grid);
  const neighbours = neighbourCells(grid);
  let sum = 0;
  let seams = 0;
  board.forEach((pose, cell) => {
    for (const side of [RIGHT, BOTTOM]) {
      const other = board[neighbours[cell * 4 + side]] ?? EMPTY;
      if (pose === EMPTY || other === EMPTY) continue;
      sum += Math.min(1, Math.exp(-odds.cost(pose, side, other)));
      seams++;
    }
  });
  return seams > 0 ? sum / seams : 0;
}
