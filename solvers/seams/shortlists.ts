/** The few seams that are worth weighing, of all that a table has. A side is `pose * 4 + side`. */

import { LEFT, opposite, type SeamTable } from "./seam_table.ts";

/** The cheapest seams of some sides, cheapest first. A list may end in poses of −1. */
export interface Shortlists {
  /** Of each list. */
  readonly length: number;
  /** For each side, where its list starts, or −1 if it has none. */
  readonly starts: Int32Array;
  readonly poses: Int32Array;
  readonly costs: Float32Array;
}

/** Seams, each between two sides. */
export interface Seams {
  readonly firsts: Int32Array;
  readonly seconds: Int32Array;
  readonly costs: Float32Array;
}

/** The exact lists of every side. */
export function shortlistsOf(table: SeamTable, most: number): Shortlists {
  const length = Math.min(most, (table.tiles - 1) * table.turns);
  const starts = new Int32Array(table.tiles * table.turns * 4);
  const poses = new Int32Array(starts.length * length), costs = new Float32Array(poses.length);
  for (let side = 0; side < starts.length; side++) {
    poses.set(table.candidates(side >> 2, side & 3, length), starts[side] = side * length);
    for (let at = side * length; at < (side + 1) * length; at++) {
      costs[at] = table.cost(side >> 2, side & 3, poses[at]);
    }
  }
  return { length, starts, poses, costs };
}

function isListed(lists: Shortlists, side: number, pose: number, cost: number): boolean {
  const start = lists.starts[side], end = start + lists.length;
  if (start < 0 || cost > lists.costs[end - 1]) return false;
  for (let at = start; at < end; at++) if (lists.poses[at] === pose) return true;
  return false;
}

/** Gathers seams. */
export class SeamList {
  readonly #seams: Seams;
  #count = 0;

  constructor(most: number) {
    const [firsts, seconds] = [new Int32Array(most), new Int32Array(most)];
    this.#seams = { firsts, seconds, costs: new Float32Array(most) };
  }

  add(first: number, second: number, cost: number): void {
    this.#seams.firsts[this.#count] = first;
    this.#seams.seconds[this.#count] = second;
    this.#seams.costs[this.#count++] = cost;
  }

  get seams(): Seams {
    const { firsts, seconds, costs } = this.#seams;
    return {
      firsts: firsts.subarray(0, this.#count),
      seconds: seconds.subarray(0, this.#count),
      costs: costs.subarray(0, this.#count),
    };
  }
}

/** Each seam that is on the list of either of its sides, once. */
export function seamsOn(lists: Shortlists): Seams {
  const { length, starts, poses, costs } = lists;
  const list = new SeamList(poses.length);
  for (let side = 0; side < starts.length; side++) {
    const start = starts[side];
    for (let at = start; start >= 0 && at < start + length && poses[at] >= 0; at++) {
      const facing = poses[at] * 4 + opposite(side & 3);
      if (side & LEFT && isListed(lists, facing, side >> 2, costs[at])) continue;
      list.add(side, facing, costs[at]);
    }
  }
  return list.seams;
}
