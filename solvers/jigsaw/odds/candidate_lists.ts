/** The poses that a search tries first for each side. */

import type { Seams } from "../../seams/shortlists.ts";

const MOST_CANDIDATES = 40;

/** A side is numbered `pose * 4 + side`, and its list runs from its start to the next side's. */
export interface CandidateLists {
  readonly starts: Int32Array;
  /** Likeliest first. */
  readonly candidates: Int32Array;
  /** For each side, the cost of its first candidate. */
  readonly leastCosts: Float32Array;
}

/** Each side's cheapest seams, of several sets that have none in common. */
export function candidateLists(sides: number, sets: readonly Seams[]): CandidateLists {
  const starts = new Int32Array(sides + 1);
  for (const { firsts, seconds } of sets) {
    for (let seam = 0; seam < firsts.length; seam++) {
      starts[firsts[seam] + 1]++;
      starts[seconds[seam] + 1]++;
    }
  }
  for (let side = 0; side < sides; side++) {
    starts[side + 1] = starts[side] + Math.min(starts[side + 1], MOST_CANDIDATES);
  }
  const ends = starts.slice();
  const candidates = new Int32Array(starts[sides]), listed = new Float32Array(starts[sides]);
  const insert = (side: number, pose: number, cost: number): void => {
    const isFull = ends[side] === starts[side + 1];
    if (isFull && cost >= listed[ends[side] - 1]) return;
    let at = isFull ? ends[side] - 1 : ends[side]++;
    for (const first = starts[side]; at > first && listed[at - 1] > cost; at--) {
      listed[at] = listed[at - 1];
      candidates[at] = candidates[at - 1];
    }
    listed[at] = cost;
    candidates[at] = pose;
  };
  for (const { firsts, seconds, costs } of sets) {
    for (let seam = 0; seam < costs.length; seam++) {
      insert(firsts[seam], seconds[seam] >> 2, costs[seam]);
      insert(seconds[seam], firsts[seam] >> 2, costs[seam]);
    }
  }
  const leastCosts = new Float32Array(sides);
  for (let side = 0; side < sides; side++) leastCosts[side] = listed[starts[side]];
  return { starts, candidates, leastCosts };
}
