/** The game's moves. A move is U, D, L or R: the way that a tile travels into the blank. */

import type { Board } from "../../../solvers/sliding/board.ts";
import { rowAndCol } from "../board/cells.ts";

/** The cell of the tile that a move would slide, if there is one. */
export function cellMovedBy(board: Board, move: string): number | undefined {
  const [blankRow, blankCol] = rowAndCol(board, board.tiles.indexOf(0));
  const row = blankRow + Number(move === "U") - Number(move === "D");
  const col = blankCol + Number(move === "L") - Number(move === "R");
  const isInside = row >= 0 && row < board.rows && col >= 0 && col < board.cols;
  return isInside ? row * board.cols + col : undefined;
}

/** The moves that slide a tile, and those between it and the blank. None if it is out of line. */
export function movesOfTile(board: Board, tile: number): string {
  const [row, col] = rowAndCol(board, board.tiles.indexOf(tile));
  const [blankRow, blankCol] = rowAndCol(board, board.tiles.indexOf(0));
  if (row === blankRow) return (col < blankCol ? "R" : "L").repeat(Math.abs(col - blankCol));
  if (col === blankCol) return (row < blankRow ? "D" : "U").repeat(Math.abs(row - blankRow));
  return "";
}
