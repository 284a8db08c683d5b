import { type Board, type BoardSize, isSolved } from "../../../solvers/sliding/board.ts";
import { randomBoard } from "../../../solvers/sliding/random_board.ts";

/** The board that a seed stands for, which is never solved already. */
export function dealBoard(size: BoardSize, seed: number): Board {
  for (let index = 0;; index++) {
    const board = randomBoard(size, { seed, index });
    if (!isSolved(board)) return board;
  }
}
