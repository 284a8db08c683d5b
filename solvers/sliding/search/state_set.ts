/** The boards that a best-first search has met, packed in typed arrays and found by their hash. */

import { SearchEnded } from "../budget.ts";

/** What a state takes besides its tiles: five numbers, hash slots and places in the queue. */
const OVERHEAD_BYTES = 56;

/** States are numbered in the order in which they were added. */
export class StateSet {
  size = 0;
  readonly hashes: Int32Array;
  readonly parents: Int32Array;
  readonly depths: Int32Array;
  readonly estimates: Int32Array;
  readonly blanks: Int32Array;
  readonly #cells: number;
  readonly #boards: Uint16Array;
  /** Open addressing. A slot holds a state's number plus 1, or 0 if it is free. */
  readonly #slots: Int32Array;

  /** Memory is reserved at once, but the system only provides the pages that get used. */
  constructor(cells: number, maxBytes: number) {
    const capacity = Math.max(1, Math.floor(maxBytes / (2 * cells + OVERHEAD_BYTES)));
    this.#cells = cells;
    this.#boards = new Uint16Array(capacity * cells);
    this.#slots = new Int32Array(2 ** (32 - Math.clz32(capacity * 2)));
    this.hashes = new Int32Array(capacity);
    this.parents = new Int32Array(capacity);
    this.depths = new Int32Array(capacity);
    this.estimates = new Int32Array(capacity);
    this.blanks = new Int32Array(capacity);
  }

  tilesOf(state: number): Uint16Array {
    return this.#boards.subarray(state * this.#cells, (state + 1) * this.#cells);
  }

  /** The number of the state with these tiles. A new one is added with a depth of −1. */
  find(tiles: Uint16Array, hash: number): number {
    const mask = this.#slots.length - 1;
    let slot = hash & mask;
    for (; this.#slots[slot] !== 0; slot = (slot + 1) & mask) {
      const state = this.#slots[slot] - 1;
      if (this.hashes[state] !== hash) continue;
      if (this.tilesOf(state).every((tile, cell) => tile === tiles[cell])) return state;
    }
    if (this.size === this.hashes.length) throw new SearchEnded("memory-limit");
    const state = this.size++;
    this.#slots[slot] = state + 1;
    this.#boards.set(tiles, state * this.#cells);
    this.hashes[state] = hash;
    this.depths[state] = -1;
    return state;
  }
}
