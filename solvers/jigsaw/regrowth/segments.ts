/** Parts of a board that hold together. */

import { EMPTY } from "../board.ts";
import type { Layout } from "./layout.ts";

/**
 * Splits a board along its weak seams. `trusted` has a flag for each `cell * 4 + side`, and a seam
 * holds only if it also closes a loop of four trusted ones: one seam alone is too often wrong.
 */
export class Segmenter {
  readonly #neighbours: Int32Array;
  readonly #trusted: Uint8Array;
  readonly #seen: Uint8Array;
  readonly #hasLoops: boolean;

  constructor({ board, puzzle }: Layout, trusts: (at: number) => boolean) {
    const neighbours = this.#neighbours = puzzle.neighbours;
    this.#trusted = new Uint8Array(neighbours.length);
    this.#seen = new Uint8Array(board.length);
    this.#hasLoops = puzzle.rows > 1 && puzzle.cols > 1;
    for (let at = 0; at < neighbours.length; at += at & 1 ? 3 : 1) {
      const next = neighbours[at];
      if (next === EMPTY || board[at >> 2] === EMPTY || board[next] === EMPTY || !trusts(at)) {
        continue;
      }
      this.#trusted[at] = this.#trusted[next * 4 + (at & 3) + 2] = 1;
    }
  }

  /** At most `most` cells of the segment of `first`, nearest first; none if it was given before. */
  around(first: number, most: number = Infinity): number[] {
    if (this.#seen[first]) return [];
    const segment = [first];
    this.#seen[first] = 1;
    for (const cell of segment) {
      for (let side = 0; side < 4 && segment.length < most; side++) {
        const next = this.#neighbours[cell * 4 + side];
        if (!this.#trusted[cell * 4 + side] || this.#seen[next] || !this.#holds(cell, side)) {
          continue;
        }
        this.#seen[next] = 1;
        segment.push(next);
      }
    }
    return segment;
  }

  #holds(cell: number, side: number): boolean {
    return !this.#hasLoops || this.#closesLoop(cell, side, side + 1 & 3) ||
      this.#closesLoop(cell, side, side + 3 & 3);
  }

  #closesLoop(cell: number, side: number, aside: number): boolean {
    const trusted = this.#trusted, neighbours = this.#neighbours;
    return (trusted[cell * 4 + aside] && trusted[neighbours[cell * 4 + side] * 4 + aside] &&
      trusted[neighbours[cell * 4 + aside] * 4 + side]) === 1;
  }
}

/** A shift of cells, after turning them about the top left one. */
export interface Motion {
  readonly down: number;
  readonly across: number;
  /** Added to a pose's turn. */
  readonly turn: number;
}

/** The row to which a motion takes a cell. */
export function rowAfter(
  { puzzle: { cols, turnBits } }: Layout,
  cell: number,
  motion: Motion,
): number {
  const quarters = motion.turn << 2 >> turnBits;
  const along = quarters & 1 ? cell % cols : cell / cols | 0;
  return motion.down + (quarters & 2 ? -along : along);
}

/** The column to which a motion takes a cell. */
export function colAfter(
  { puzzle: { cols, turnBits } }: Layout,
  cell: number,
  motion: Motion,
): number {
  const quarters = motion.turn << 2 >> turnBits;
  const along = quarters & 1 ? cell / cols | 0 : cell % cols;
  return motion.across + (quarters === 1 || quarters === 2 ? -along : along);
}

/** The pose that a cell's tile has after a motion. */
export function poseAfter(
  { board, puzzle: { turnBits } }: Layout,
  cell: number,
  { turn }: Motion,
): number {
  const mask = (1 << turnBits) - 1;
  return board[cell] & ~mask | board[cell] + turn & mask;
}

/** The motion that brings the tile of `pose` to a row and a column, turned as in that pose. */
export function motionOf(layout: Layout, pose: number, row: number, col: number): Motion {
  const { turnBits } = layout.puzzle;
  const cell = layout.cells[pose >> turnBits];
  const turned = { down: 0, across: 0, turn: pose - layout.board[cell] & (1 << turnBits) - 1 };
  const [down, across] = [
    row - rowAfter(layout, cell, turned),
    col - colAfter(layout, cell, turned),
  ];
  return { down, across, turn: turned.turn };
}
