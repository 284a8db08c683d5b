/**
 * Guides a beam that fetches one tile. Of the many ways to do that, it prefers those that push the
 * tiles on the way towards their own homes, most of all those that will be fetched soon.
 */

import { coordinates, type Puzzle } from "../puzzle.ts";
import type { Guide } from "./guide.ts";
import type { Workbench } from "./workbench.ts";

// Weights found by trial on random boards from 10×10 to 40×40.
const FETCHED_TILE_STEP = 160;
const BLANK_STEP = 40;
const THIS_LINE = 5;
const NEXT_LINE = 3;
const LATER_LINES = 2;

/** The errands that fill one line of a board. Scores count from 0 at the start of each. */
export class Errands implements Guide {
  readonly patience = 24;
  readonly startScore = 0;
  neighbours: Int32Array;
  watchedTile = 0;
  #target = 0;
  readonly #bench: Workbench;
  readonly #cols: number;
  readonly #rowOf: Int32Array;
  readonly #colOf: Int32Array;
  readonly #urgency: Uint8Array;
  /** The cost of a tile that is so many rows and columns from home, at `rows * cols + columns`. */
  readonly #costs: Int32Array;

  constructor(bench: Workbench, line: readonly number[], inward: number) {
    this.#bench = bench;
    this.#cols = bench.puzzle.cols;
    this.neighbours = bench.neighbours;
    ({ rowOf: this.#rowOf, colOf: this.#colOf } = coordinates(bench.puzzle));
    this.#urgency = new Uint8Array(bench.tiles.length).fill(LATER_LINES);
    for (const home of line) {
      this.#urgency[home] = THIS_LINE;
      this.#urgency[home + inward] = NEXT_LINE;
    }
    this.#costs = this.#rowOf.map((down, at) => awayCost(down, this.#colOf[at], bench.puzzle));
  }

  /** Sets the task: to take `tile` to `target` past the cells that are locked now. */
  assign(tile: number, target: number): void {
    const { neighbours, locked } = this.#bench;
    this.watchedTile = tile;
    this.#target = target;
    this.neighbours = neighbours.map((cell) => cell >= 0 && locked[cell] ? -1 : cell);
  }

  change(boards: Uint16Array, base: number, from: number, to: number, watched: number): number {
    if (from === watched) {
      return FETCHED_TILE_STEP * (this.#steps(to, this.#target) - this.#steps(from, this.#target));
    }
    const tile = boards[base + from];
    return this.#urgency[tile] * (this.#cost(tile, to) - this.#cost(tile, from)) +
      BLANK_STEP * (this.#steps(from, watched) - this.#steps(to, watched));
  }

  isDone(_score: number, watched: number): boolean {
    return watched === this.#target;
  }

  #cost(tile: number, cell: number): number {
    const down = Math.abs(this.#rowOf[tile] - this.#rowOf[cell]);
    return this.#costs[down * this.#cols + Math.abs(this.#colOf[tile] - this.#colOf[cell])];
  }

  #steps(first: number, second: number): number {
    return Math.abs(this.#rowOf[first] - this.#rowOf[second]) +
      Math.abs(this.#colOf[first] - this.#colOf[second]);
  }
}

/** The squares favour the longer leg of a journey, since tiles travel cheapest on diagonals. */
function awayCost(down: number, across: number, { rows, cols }: Puzzle): number {
  const squares = down * down + across * across;
  return 4 * (down + across) + Math.round(squares * 20 / Math.max(rows, cols, 20));
}
