/**
 * Numbers the states of a pattern: a few tiles, with all the others alike and free to move.
 *
 * A state is an *outline* and an *order*. The outline is the set of cells that the tiles cover,
 * with the pocket of free cells that the blank is in. The order says which tile is where. Since
 * legal moves depend on the outline alone, all its orders can be moved together.
 */

import type { BoardSize } from "../board.ts";
import { DIRECTIONS, neighbourTable } from "../puzzle.ts";
import { countOrders, reorderTable } from "./tile_orders.ts";

/** Sets of cells are bit masks, ranked by looking up their two halves. */
const LOW_BITS = 13;
const LOW_MASK = (1 << LOW_BITS) - 1;

/** The number of bits that are set. */
function countBits(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The next larger number with as many bits set (Gosper's rule). */
function nextMask(mask: number): number {
  const lowest = mask & -mask;
  const carried = mask + lowest;
  return carried | (((mask ^ carried) >>> 2) / lowest);
}

/** The states of `count` tiles, from 1 to 8, on a board of up to 25 cells. */
export class PatternSpace {
  readonly cells: number;
  readonly neighbours: Int32Array;
  readonly orders: number;
  /** The 32-bit words that hold one bit for each order of an outline. */
  readonly words: number;
  readonly reorder: Uint16Array;
  /** The covered cells of each outline. */
  readonly covered: number[] = [];
  /** The cells in the blank's pocket, for each outline. */
  readonly pockets: number[] = [];
  readonly #lowRank = new Int32Array(LOW_MASK + 1);
  readonly #highRank = new Int32Array(LOW_MASK + 1).fill(-1);
  readonly #firstOutline: Int32Array;
  readonly #pocketAt: Uint8Array;

  constructor(readonly size: BoardSize, readonly count: number) {
    this.cells = size.rows * size.cols;
    this.neighbours = neighbourTable(size);
    this.orders = countOrders(count);
    this.words = Math.ceil(this.orders / 32);
    this.reorder = reorderTable(count);
    const masks: number[] = [];
    for (let mask = (1 << count) - 1; mask < 1 << this.cells; mask = nextMask(mask)) {
      masks.push(mask);
    }
    this.#firstOutline = new Int32Array(masks.length);
    this.#pocketAt = new Uint8Array(masks.length * this.cells);
    masks.forEach((mask, rank) => {
      if (this.#highRank[mask >>> LOW_BITS] < 0) this.#highRank[mask >>> LOW_BITS] = rank;
      this.#lowRank[mask & LOW_MASK] = rank - this.#highRank[mask >>> LOW_BITS];
      this.#addOutlines(mask, rank);
    });
  }

  /** A cell's colour on a chessboard, 0 or 1. */
  colour(cell: number): number {
    return (Math.floor(cell / this.size.cols) + cell % this.size.cols) & 1;
  }

  /** The outline in which tiles cover these cells and the blank is at `blank`. */
  outline(covered: number, blank: number): number {
    const rank = this.#highRank[covered >>> LOW_BITS] + this.#lowRank[covered & LOW_MASK];
    return this.#firstOutline[rank] + this.#pocketAt[rank * this.cells + blank];
  }

  /** Where in `reorder` to look up an order when a tile moves; −1 if orders stay as they are. */
  reorderOffset(covered: number, from: number, to: number): number {
    if (from - to === 1 || to - from === 1) return -1;
    const others = covered ^ (1 << from);
    const oldPlace = countBits(others & ((1 << from) - 1));
    const newPlace = countBits(others & ((1 << to) - 1));
    return oldPlace === newPlace ? -1 : (oldPlace * this.count + newPlace) * this.orders;
  }

  /** Calls `visit` for each move of a tile into the blank's pocket, until it returns true. */
  someMove(outline: number, visit: (from: number, to: number) => boolean): boolean {
    const covered = this.covered[outline];
    for (let rest = this.pockets[outline]; rest !== 0; rest &= rest - 1) {
      const to = 31 - Math.clz32(rest & -rest);
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const from = this.neighbours[to * DIRECTIONS + direction];
        if (from >= 0 && (covered >>> from) & 1 && visit(from, to)) return true;
      }
    }
    return false;
  }

  #addOutlines(covered: number, rank: number): void {
    const first = this.#firstOutline[rank] = this.covered.length;
    for (let free = ~covered & ((1 << this.cells) - 1); free !== 0;) {
      let pocket = 0;
      for (let waiting = free & -free; waiting !== 0; waiting &= free) {
        const cell = 31 - Math.clz32(waiting);
        pocket |= 1 << cell;
        free ^= 1 << cell;
        this.#pocketAt[rank * this.cells + cell] = this.covered.length - first;
        for (let direction = 0; direction < DIRECTIONS; direction++) {
          const next = this.neighbours[cell * DIRECTIONS + direction];
          if (next >= 0) waiting |= 1 << next;
        }
      }
      this.covered.push(covered);
      this.pockets.push(pocket);
    }
  }
}
