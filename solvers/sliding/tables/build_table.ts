/**
 * Builds an additive pattern database (Korf and Felner, 2002) that knows which pocket the blank is
 * in (Clausecker and Reinefeld, 2019). One move then changes a state's distance by exactly 1, so the
 * table need only hold bit 1 of each distance: that tells a step up from a step down.
 *
 * The breadth-first search keeps its states as bits, too, and moves all the orders of an outline at
 * once: 32 at a time for most moves, and within the processor's nearest cache for the rest.
 */

import type { PatternSpace } from "./pattern_space.ts";

/**
 * The table for the tiles that belong in the cells of the mask `homes`. `onProgress` is called often
 * with the share of states reached so far, always under 1, and may throw to abandon the work.
 */
export function buildTable(
  space: PatternSpace,
  homes: number,
  blankHome: number,
  onProgress: (fraction: number) => void,
): Int32Array {
  const outlines = space.covered.length;
  const sweep = new Sweep(space);
  let layer = [sweep.start(space.outline(homes, blankHome))];
  let reached = 0;
  for (let distance = 0; layer.length > 0; distance++) {
    const touched = new Uint8Array(outlines);
    layer.forEach((outline, index) => {
      if (index % 256 === 0) onProgress(reached / (outlines * space.orders + 1));
      reached += sweep.advance(outline, distance, touched);
    });
    layer = [];
    for (let outline = 0; outline < outlines; outline++) if (touched[outline]) layer.push(outline);
  }
  return sweep.table;
}

/**
 * The search's state. Every move takes a tile to the other colour of a chessboard, so no outline is
 * in two successive layers, and one array can hold both the current layer and the next.
 * Older layers stay in it, masked by `seen`.
 */
class Sweep {
  readonly table: Int32Array;
  readonly #space: PatternSpace;
  readonly #seen: Int32Array;
  readonly #frontier: Int32Array;
  /** The new states of the outline in hand, as bits and as a list of orders. */
  readonly #fresh: Int32Array;
  readonly #freshOrders: Int32Array;

  constructor(space: PatternSpace) {
    const length = space.covered.length * space.words;
    this.#space = space;
    this.table = new Int32Array(length);
    this.#seen = new Int32Array(length);
    this.#frontier = new Int32Array(length);
    this.#fresh = new Int32Array(space.words);
    this.#freshOrders = new Int32Array(space.orders);
  }

  start(goalOutline: number): number {
    this.#frontier[goalOutline * this.#space.words] = 1;
    return goalOutline;
  }

  /** Records an outline's new states, passes them to its neighbours, and returns their number. */
  advance(outline: number, distance: number, touched: Uint8Array): number {
    const space = this.#space;
    const count = this.#takeFresh(outline * space.words, distance);
    if (count === 0) return 0;
    const covered = space.covered[outline];
    space.someMove(outline, (from, to) => {
      const next = space.outline(covered ^ (1 << from) ^ (1 << to), from);
      const offset = space.reorderOffset(covered, from, to);
      if (offset < 0) this.#passOn(next * space.words);
      else this.#passOnReordered(next * space.words, offset, count);
      touched[next] = 1;
      return false;
    });
    return count;
  }

  #takeFresh(base: number, distance: number): number {
    const [frontier, seen, fresh] = [this.#frontier, this.#seen, this.#fresh];
    const orders = this.#freshOrders;
    let count = 0;
    for (let word = 0; word < fresh.length; word++) {
      let bits = fresh[word] = frontier[base + word] & ~seen[base + word];
      if (bits === 0) continue;
      seen[base + word] |= bits;
      if (distance & 2) this.table[base + word] |= bits;
      for (; bits !== 0; bits &= (bits - 1) | 0) {
        orders[count++] = word * 32 + 31 - Math.clz32(bits & (-bits | 0));
      }
    }
    return count;
  }

  #passOn(base: number): void {
    const frontier = this.#frontier;
    const fresh = this.#fresh;
    for (let word = 0; word < fresh.length; word++) frontier[base + word] |= fresh[word];
  }

  #passOnReordered(base: number, offset: number, count: number): void {
    const frontier = this.#frontier;
    const orders = this.#freshOrders;
    const reorder = this.#space.reorder;
    for (let index = 0; index < count; index++) {
      const order = reorder[offset + orders[index]];
      frontier[base + (order >>> 5)] |= 1 << (order & 31);
    }
  }
}
