/**
 * Turns raw costs into −log probabilities that compare across tiles.
 *
 * A side has one neighbour or none, so the probabilities of its seams and of lying on the border
 * should sum to 1. Sinkhorn's iteration finds an offset for each side that makes them do so. A
 * side that fits everything, such as flat sky, then gets a weak claim on each of its candidates.
 */

import type { Grid } from "../../image/grid.ts";
import { BOTTOM, LEFT, opposite, type SeamTable } from "../seams/seam_table.ts";

const MOST_CANDIDATES = 40;
/** The weight of having no neighbour, for a cost that cannot tell borders itself. */
const BORDER_SLACK = 0.3;
/** Keeps a side whose every seam is hopeless from dividing by 0. */
const LEAST_SLACK = 1e-200;
const ROUNDS = 30;

/** Seams that are worth weighing. A side is numbered `pose * 4 + side`. */
interface Seams {
  readonly firsts: number[];
  readonly seconds: number[];
  readonly costs: number[];
}

/** How many sides have no neighbour, of those that face one way: sideways, then up or down. */
function countLoners({ tiles, turns }: SeamTable, { rows, cols }: Grid): number[] {
  const holes = Math.max(0, rows * cols - tiles);
  const lines = turns === 4 ? [(rows + cols) / 2, (rows + cols) / 2] : [rows, cols];
  return lines.map((count) => (count + holes) * turns);
}

/** Moves the weights of lying on the border towards those that put the right number there. */
function shareOutBorders(slack: Float64Array, scales: Float64Array, loners: number[]): void {
  for (let direction = 0; direction < 4; direction++) {
    let total = 0;
    for (let side = direction; side < slack.length; side += 4) total += slack[side] * scales[side];
    const factor = Math.sqrt(loners[direction & 1] / total);
    for (let side = direction; side < slack.length; side += 4) slack[side] *= factor;
  }
}

/** The calibrated costs of one puzzle, with a short list of candidates for each side. */
export class SeamOdds {
  readonly table: SeamTable;
  /** How many candidates each side has. */
  readonly listLength: number;
  /** The lists of the sides, one after another, likeliest first. */
  readonly candidates: Int32Array;
  /** For each side, −log of the probability that it has no neighbour. */
  readonly alone: Float32Array;
  /** Every seam that is on a list, once, with its calibrated cost. */
  readonly seams: Seams;
  readonly #offsets: Float32Array;

  constructor(table: SeamTable, grid: Grid) {
    const sides = table.tiles * table.turns * 4;
    this.table = table;
    this.listLength = Math.min(MOST_CANDIDATES, (table.tiles - 1) * table.turns);
    this.candidates = new Int32Array(sides * this.listLength);
    this.alone = new Float32Array(sides);
    this.#offsets = new Float32Array(sides);
    this.seams = this.#shortlist();
    this.#balance(this.seams, grid);
    this.#rank(this.seams);
  }

  /** −log of the probability that pose `other` touches `side` of `pose`. */
  cost(pose: number, side: number, other: number): number {
    const offsets = this.#offsets;
    return this.table.cost(pose, side, other) - offsets[pose * 4 + side] -
      offsets[other * 4 + opposite(side)];
  }

  /** What a side on the border adds: nothing, unless the cost itself can tell borders. */
  border(pose: number, side: number): number {
    return this.table.border ? this.alone[pose * 4 + side] : 0;
  }

  /** Each seam that is on the list of either of its sides, once. */
  #shortlist(): Seams {
    const { table, candidates, listLength } = this;
    const sides = this.alone.length;
    for (let side = 0; side < sides; side++) {
      candidates.set(table.candidates(side >> 2, side & 3, listLength), side * listLength);
    }
    const lists = (side: number, pose: number): boolean => {
      for (let at = side * listLength; at < (side + 1) * listLength; at++) {
        if (candidates[at] === pose) return true;
      }
      return false;
    };
    const seams: Seams = { firsts: [], seconds: [], costs: [] };
    for (let at = 0; at < candidates.length; at++) {
      const side = Math.floor(at / listLength);
      const facing = candidates[at] * 4 + opposite(side & 3);
      if (side & LEFT && lists(facing, side >> 2)) continue;
      seams.firsts.push(side);
      seams.seconds.push(facing);
      seams.costs.push(table.cost(side >> 2, side & 3, candidates[at]));
    }
    return seams;
  }

  #balance({ firsts, seconds, costs }: Seams, { rows, cols }: Grid): void {
    const { table, candidates, listLength } = this;
    const sides = this.alone.length;
    // Starting from half of each side's best cost keeps the exponentials in range.
    const starts = Float64Array.from({ length: sides }, (_, side) => {
      const best = table.cost(side >> 2, side & 3, candidates[side * listLength]) / 2;
      return Math.min(best, table.border?.(side >> 2, side & 3) ?? best);
    });
    const weights = Float64Array.from(
      costs,
      (cost, seam) => Math.exp(starts[firsts[seam]] + starts[seconds[seam]] - cost),
    );
    const slack = starts.map((start, side) =>
      table.border
        ? Math.exp(start - table.border(side >> 2, side & 3)) + LEAST_SLACK
        : BORDER_SLACK / (side & BOTTOM ? rows : cols)
    );
    const scales = new Float64Array(sides).fill(1);
    const sums = new Float64Array(sides);
    const loners = countLoners(table, { rows, cols });
    for (let round = 0; round < ROUNDS; round++) {
      if (table.border) shareOutBorders(slack, scales, loners);
      sums.set(slack);
      for (let seam = 0; seam < weights.length; seam++) {
        sums[firsts[seam]] += weights[seam] * scales[seconds[seam]];
        sums[seconds[seam]] += weights[seam] * scales[firsts[seam]];
      }
      // Both ends of a seam move at once, so each goes half of the way.
      for (let side = 0; side < sides; side++) scales[side] = Math.sqrt(scales[side] / sums[side]);
    }
    for (let side = 0; side < sides; side++) {
      this.#offsets[side] = starts[side] + Math.log(scales[side]);
      this.alone[side] = -Math.log(scales[side] * slack[side]);
    }
  }

  /** Refills each list in the order of the calibrated costs. */
  #rank({ firsts, seconds, costs }: Seams): void {
    const { candidates, listLength } = this;
    const listed = new Float32Array(candidates.length).fill(Infinity);
    const insert = (side: number, pose: number, cost: number): void => {
      const first = side * listLength;
      let at = first + listLength - 1;
      if (cost >= listed[at]) return;
      for (; at > first && listed[at - 1] > cost; at--) {
        listed[at] = listed[at - 1];
        candidates[at] = candidates[at - 1];
      }
      listed[at] = cost;
      candidates[at] = pose;
    };
    for (let seam = 0; seam < costs.length; seam++) {
      const cost = costs[seam] -= this.#offsets[firsts[seam]] + this.#offsets[seconds[seam]];
      insert(firsts[seam], seconds[seam] >> 2, cost);
      insert(seconds[seam], firsts[seam] >> 2, cost);
    }
  }
}

const known: WeakMap<SeamTable, SeamOdds> = new WeakMap();

/** The odds of a table, worked out once. The grid only hints at how many borders there are. */
export function oddsOf(table: SeamTable, grid: Grid): SeamOdds {
  if (!known.has(table)) known.set(table, new SeamOdds(table, grid));
  return known.get(table)!;
}
