/**
 * Turns raw costs into −log probabilities that compare across tiles.
 *
 * A side has one neighbour or none, so the probabilities of its seams and of lying on the border
 * should sum to 1. Sinkhorn's iteration finds an offset for each side that makes them do so. A
 * side that fits everything, such as flat sky, then gets a weak claim on each of its candidates.
 */

import type { Grid } from "../../../image/grid.ts";
import { BOTTOM, type SeamTable } from "../../seams/seam_table.ts";
import type { Seams } from "../../seams/shortlists.ts";

/** The weight of having no neighbour, for a cost that cannot tell borders itself. */
const BORDER_SLACK = 0.3;
/** Keeps a side whose every seam is hopeless from dividing by 0. */
const LEAST_SLACK = 1e-200;
const ROUNDS = 30;

/** Some sides, each numbered `pose * 4 + side` and in rising order, and the seams that claim them. */
export interface Contest {
  readonly sides: Int32Array;
  readonly seams: Seams;
}

/** For each `pose * 4 + side`. */
export interface Balance {
  /** What comes off the cost of each of its seams. */
  readonly offsets: Float32Array;
  /** −log of the probability that it has no neighbour. */
  readonly alone: Float32Array;
}

/** How many sides have no neighbour, of those that face one way: sideways, then up or down. */
function countLoners({ tiles, turns }: SeamTable, { rows, cols }: Grid): number[] {
  const holes = Math.max(0, rows * cols - tiles);
  const lines = turns === 4 ? [(rows + cols) / 2, (rows + cols) / 2] : [rows, cols];
  return lines.map((count) => (count + holes) * turns);
}

/** The weights of some sides' seams and borders, and the scale that each side has reached. */
class Scaling {
  readonly scales: Float64Array;
  readonly slack: Float64Array;
  readonly #sides: Int32Array;
  readonly #seams: Seams;
  readonly #weights: Float64Array;
  readonly #sums: Float64Array;

  constructor(sides: Int32Array, seams: Seams, starts: Float32Array) {
    const { firsts, seconds, costs } = this.#seams = seams;
    this.#sides = sides;
    this.scales = new Float64Array(starts.length).fill(1);
    this.slack = new Float64Array(starts.length);
    this.#sums = new Float64Array(starts.length);
    const weights = this.#weights = new Float64Array(costs.length);
    for (let seam = 0; seam < costs.length; seam++) {
      weights[seam] = Math.exp(starts[firsts[seam]] + starts[seconds[seam]] - costs[seam]);
    }
  }

  /** Moves the weights of lying on the border towards those that put the right number there. */
  shareOutBorders(loners: readonly number[]): void {
    const { slack, scales } = this, sides = this.#sides;
    const totals = new Float64Array(4);
    for (let at = 0; at < sides.length; at++) {
      totals[sides[at] & 3] += slack[sides[at]] * scales[sides[at]];
    }
    const factors = totals.map((total, direction) => Math.sqrt(loners[direction & 1] / total));
    for (let at = 0; at < sides.length; at++) slack[sides[at]] *= factors[sides[at] & 3];
  }

  rescale(): void {
    const { firsts, seconds } = this.#seams;
    const { scales } = this, sums = this.#sums, weights = this.#weights, sides = this.#sides;
    sums.set(this.slack);
    for (let seam = 0; seam < weights.length; seam++) {
      sums[firsts[seam]] += weights[seam] * scales[seconds[seam]];
      sums[seconds[seam]] += weights[seam] * scales[firsts[seam]];
    }
    // Both ends of a seam move at once, so each goes half of the way.
    for (let at = 0; at < sides.length; at++) {
      scales[sides[at]] = Math.sqrt(scales[sides[at]] / sums[sides[at]]);
    }
  }
}

/** Starting from half of each side's best cost keeps the exponentials in range. */
function startsOf(table: SeamTable, { firsts, seconds, costs }: Seams): Float32Array {
  const starts = new Float32Array(table.tiles * table.turns * 4).fill(Infinity);
  for (let side = 0; table.border && side < starts.length; side++) {
    starts[side] = table.border(side >> 2, side & 3);
  }
  for (let seam = 0; seam < costs.length; seam++) {
    const half = costs[seam] / 2;
    if (half < starts[firsts[seam]]) starts[firsts[seam]] = half;
    if (half < starts[seconds[seam]]) starts[seconds[seam]] = half;
  }
  return starts;
}

/** Balances `sides`, which all `seams` lie between. The other sides keep what `before` has. */
export function balance(
  table: SeamTable,
  grid: Grid,
  { sides, seams }: Contest,
  before?: Balance,
): Balance {
  const starts = startsOf(table, seams);
  const scaling = new Scaling(sides, seams, starts);
  const { scales, slack } = scaling;
  for (let at = 0; at < sides.length; at++) {
    const side = sides[at];
    slack[side] = table.border
      ? Math.exp(starts[side] - table.border(side >> 2, side & 3)) + LEAST_SLACK
      : BORDER_SLACK / (side & BOTTOM ? grid.rows : grid.cols);
  }
  const loners = countLoners(table, grid);
  for (let round = 0; round < ROUNDS; round++) {
    if (table.border) scaling.shareOutBorders(loners);
    scaling.rescale();
  }
  const offsets = before?.offsets.slice() ?? new Float32Array(starts.length);
  const alone = before?.alone.slice() ?? new Float32Array(starts.length);
  for (let at = 0; at < sides.length; at++) {
    const side = sides[at];
    offsets[side] = starts[side] + Math.log(scales[side]);
    alone[side] = -Math.log(scales[side] * slack[side]);
  }
  return { offsets, alone };
}

/** The same seams, with calibrated costs. */
export function calibrate({ firsts, seconds, costs }: Seams, { offsets }: Balance): Seams {
  const calibrated = new Float32Array(costs.length);
  for (let seam = 0; seam < costs.length; seam++) {
    calibrated[seam] = costs[seam] - offsets[firsts[seam]] - offsets[seconds[seam]];
  }
  return { firsts, seconds, costs: calibrated };
}
