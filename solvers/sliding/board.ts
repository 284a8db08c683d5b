/** The sliding-puzzle board, its goals and its printed forms. */

/** The most rows or columns that a board may have: a 100×100 already takes millions of moves. */
const MAX_SIDE = 100;

/** The shape of a board. */
export interface BoardSize {
  readonly rows: number;
  readonly cols: number;
}

/** A position of a sliding puzzle. */
export interface Board extends BoardSize {
  /** The tile in each cell, row by row: each number from 1 to cells − 1 once, and 0 for the blank. */
  readonly tiles: readonly number[];
}

/** The position to reach: any board, or the tiles in order with the blank last or first. */
export type Goal = Board | "blank-last" | "blank-first";

/** A board, a goal or a move that makes no sense. The message names the cause and the fix. */
export class BoardError extends Error {
  override name = "BoardError";
}

/** A size as users write it, rows first. */
export function formatSize({ rows, cols }: BoardSize): string {
  return `${rows}x${cols}`;
}

/** Throws a `BoardError` unless a board can have this size. */
export function checkSize(size: BoardSize): void {
  if (![size.rows, size.cols].every((side) => Number.isInteger(side) && side >= 1)) {
    throw new BoardError(
      `A board cannot be ${formatSize(size)}: rows and columns must be whole numbers from 1 up.`,
    );
  }
  if (Math.max(size.rows, size.cols) > MAX_SIDE) {
    throw new BoardError(
      `A ${formatSize(size)} board is too large: the limit is ${MAX_SIDE} rows and columns.`,
    );
  }
}

/** Throws a `BoardError` unless the board holds each tile and the blank exactly once. */
export function checkBoard(board: Board): void {
  checkSize(board);
  const cells = board.rows * board.cols;
  if (board.tiles.length !== cells) {
    throw new BoardError(
      `A ${formatSize(board)} board has ${cells} cells, but ${board.tiles.length} were given.`,
    );
  }
  const seen = new Set<number>();
  let fault: string | undefined;
  for (const tile of board.tiles) {
    if (!Number.isInteger(tile) || tile < 0 || tile >= cells) fault ??= `${tile} is out of range`;
    else if (seen.has(tile)) fault ??= `${nameOfTile(tile)} is repeated`;
    seen.add(tile);
  }
  if (fault === undefined) return;
  let missing = 0;
  while (seen.has(missing)) missing++;
  throw new BoardError(
    `On this board ${fault} and ${nameOfTile(missing)} is missing. A ${formatSize(board)} board ` +
      `holds each number from 1 to ${cells - 1} once, and 0 for the blank.`,
  );
}

function nameOfTile(tile: number): string {
  return tile === 0 ? "the blank (0)" : String(tile);
}

/**
 * The board that a goal stands for at this size.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * assert.deepEqual(goalBoard({ rows: 2, cols: 2 }).tiles, [1, 2, 3, 0]);
 * assert.deepEqual(goalBoard({ rows: 2, cols: 2 }, "blank-first").tiles, [0, 1, 2, 3]);
 * ```
 */
export function goalBoard(size: BoardSize, goal: Goal = "blank-last"): Board {
  checkSize(size);
  const { rows, cols } = size;
  if (goal === "blank-last" || goal === "blank-first") {
    const cells = rows * cols;
    const first = goal === "blank-last" ? 1 : 0;
    const tiles = Array.from({ length: cells }, (_, cell) => (cell + first) % cells);
    return { rows, cols, tiles };
  }
  if (typeof goal === "string") {
    throw new BoardError(`The goal must be a board, "blank-last" or "blank-first", not "${goal}".`);
  }
  checkBoard(goal);
  if (goal.rows !== rows || goal.cols !== cols) {
    throw new BoardError(
      `The board is ${formatSize(size)} but the goal is ${formatSize(goal)}. ` +
        "Give a goal of the same size.",
    );
  }
  return goal;
}

/** Whether the board is at its goal. */
export function isSolved(board: Board, goal?: Goal): boolean {
  checkBoard(board);
  return goalBoard(board, goal).tiles.every((tile, cell) => tile === board.tiles[cell]);
}

function rowsOf({ rows, cols, tiles }: Board): number[][] {
  return Array.from({ length: rows }, (_, row) => tiles.slice(row * cols, (row + 1) * cols));
}

/** The board on one line, as `parseBoard` reads it: `1 2 3/4 5 6/7 0 8`. */
export function formatBoard(board: Board): string {
  const text = rowsOf(board).map((row) => row.join(" ")).join("/");
  // Without a slash, a single row would be read back as a square.
  return board.rows === 1 ? `${text}/` : text;
}

/** The board in aligned rows, with a dot for the blank. */
export function drawBoard(board: Board): string {
  const width = String(board.tiles.length - 1).length;
  return rowsOf(board)
    .map((row) => row.map((tile) => String(tile || ".").padStart(width)).join(" "))
    .join("\n");
}

/** The board as a list of 1…N in which N is the blank. `parseBoard` reads it back. */
export function boardToList(board: Board): number[] {
  return board.tiles.map((tile) => tile || board.tiles.length);
}
