/**
 * Guides a beam that solves a whole board. Up to about 6×6 it nearly always gets there; on larger
 * boards it stalls, having brought most tiles close to home.
 */

import { coordinates, neighbourTable, type Puzzle } from "../puzzle.ts";
import type { Guide } from "./guide.ts";

/** The cost of two tiles that are in their home line in the wrong order, found by trial. */
const CONFLICT = 5;

/** Sums each tile's squared distance from home, so that none is left behind, and the conflicts. */
export class Disorder implements Guide {
  readonly neighbours: Int32Array;
  readonly watchedTile = 0;
  readonly patience: number;
  readonly startScore: number;
  readonly #rows: number;
  readonly #cols: number;
  readonly #blankHome: number;
  readonly #rowOf: Int32Array;
  readonly #colOf: Int32Array;
  /** The cost of a tile that is so many rows and columns from home, at `rows * cols + columns`. */
  readonly #costs: Int32Array;

  constructor(puzzle: Puzzle) {
    this.#rows = puzzle.rows;
    this.#cols = puzzle.cols;
    this.#blankHome = puzzle.blankHome;
    const { rowOf, colOf } = coordinates(puzzle);
    this.#rowOf = rowOf;
    this.#colOf = colOf;
    this.#costs = rowOf.map((down, at) => down * down + colOf[at] * colOf[at]);
    this.neighbours = neighbourTable(puzzle);
    this.patience = 5 * (puzzle.rows + puzzle.cols);
    this.startScore = this.#measure(puzzle.tiles);
  }

  isDone(score: number): boolean {
    return score === 0;
  }

  #measure(tiles: Uint16Array): number {
    let doubled = 0;
    tiles.forEach((tile, cell) => {
      if (tile === this.#blankHome) return;
      // Each reversed pair is met from both its ends.
      doubled += 2 * this.#distanceCost(tile, cell) + this.#rowCost(tiles, 0, tile, cell) +
        this.#columnCost(tiles, 0, tile, cell);
    });
    return doubled / 2;
  }

  change(boards: Uint16Array, base: number, from: number, to: number): number {
    const tile = boards[base + from];
    const conflicts = this.#colOf[from] === this.#colOf[to]
      ? this.#rowCost(boards, base, tile, to) - this.#rowCost(boards, base, tile, from)
      : this.#columnCost(boards, base, tile, to) - this.#columnCost(boards, base, tile, from);
    return conflicts + this.#distanceCost(tile, to) - this.#distanceCost(tile, from);
  }

  #distanceCost(tile: number, cell: number): number {
    const down = Math.abs(this.#rowOf[tile] - this.#rowOf[cell]);
    return this.#costs[down * this.#cols + Math.abs(this.#colOf[tile] - this.#colOf[cell])];
  }

  #rowCost(boards: Uint16Array, base: number, tile: number, cell: number): number {
    const rowOf = this.#rowOf;
    const row = rowOf[cell];
    if (rowOf[tile] !== row) return 0;
    let reversed = 0;
    for (let at = row * this.#cols; at < (row + 1) * this.#cols; at++) {
      const other = boards[base + at];
      if (rowOf[other] === row && other !== this.#blankHome && (other - tile) * (at - cell) < 0) {
        reversed++;
      }
    }
    return reversed * CONFLICT;
  }

  #columnCost(boards: Uint16Array, base: number, tile: number, cell: number): number {
    const colOf = this.#colOf;
    const col = colOf[cell];
    if (colOf[tile] !== col) return 0;
    let reversed = 0;
    for (let at = col; at < this.#rows * this.#cols; at += this.#cols) {
      const other = boards[base + at];
      if (colOf[other] === col && other !== this.#blankHome && (other - tile) * (at - cell) < 0) {
        reversed++;
      }
    }
    return reversed * CONFLICT;
  }
}
