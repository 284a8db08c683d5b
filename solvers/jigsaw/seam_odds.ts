/** The calibrated costs of one puzzle, with a short list of candidates for each side. */

import { opposite, type SeamTable } from "../seams/seam_table.ts";
import type { Balance } from "./odds/balance.ts";
import type { CandidateLists } from "./odds/candidate_lists.ts";

/** What the odds add to a table. It is plain data, so another thread can have a copy. */
export interface Calibration extends Balance, CandidateLists {}

/** A table whose costs compare across tiles. Its arrays have an entry for each `pose * 4 + side`. */
export class SeamOdds {
  readonly table: SeamTable;
  readonly calibration: Calibration;
  readonly starts: Int32Array;
  readonly candidates: Int32Array;
  readonly #offsets: Float32Array;
  readonly #borders: Float32Array;

  constructor(table: SeamTable, calibration: Calibration) {
    this.table = table;
    this.calibration = calibration;
    this.starts = calibration.starts;
    this.candidates = calibration.candidates;
    this.#offsets = calibration.offsets;
    this.#borders = table.border ? calibration.alone : new Float32Array(calibration.alone.length);
  }

  /** −log of the probability that pose `other` touches `side` of `pose`. */
  cost(pose: number, side: number, other: number): number {
    const offsets = this.#offsets;
    return this.table.cost(pose, side, other) -
      (offsets[pose * 4 + side] + offsets[other * 4 + opposite(side)]);
  }

  /** What a side on the border adds: nothing, unless the cost itself can tell borders. */
  border(pose: number, side: number): number {
    return this.#borders[pose * 4 + side];
  }

  countCandidates(pose: number, side: number): number {
    return this.starts[pose * 4 + side + 1] - this.starts[pose * 4 + side];
  }

  /** The candidate of some rank, from 0, or the last one. */
  candidate(pose: number, side: number, rank: number): number {
    const own = pose * 4 + side;
    return this.candidates[Math.min(this.starts[own] + rank, this.starts[own + 1] - 1)];
  }
}
