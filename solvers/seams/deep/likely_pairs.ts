/** Picks the seams that are worth the pair network's time. */

import type { SeamInputs } from "../seam_cost.ts";

/** How many poses show each tile. */
export function copiesOf({ turns, hasMirrorImages }: SeamInputs): number {
  return hasMirrorImages ? 2 * turns : turns;
}

/** The costs of one axis. */
export interface AxisCosts {
  /** A row for each left or upper pose. */
  readonly costs: Float32Array;
  /** Those of the right or bottom sides, and then those of the sides that face them. */
  readonly borders: Float32Array;
}

/**
 * For each pair, the logarithm of its first side's probability of choosing it, times its second's.
 * Each run of `copies` poses shows one tile, and so cannot pair up.
 */
export function meritsOf({ costs, borders }: AxisCosts, copies: number): Float32Array {
  const poses = borders.length / 2, lowest = borders.slice(), merits = costs.slice();
  for (let first = 0; first < poses; first++) {
    const own = first * poses + first - first % copies;
    merits.fill(Infinity, own, own + copies);
    for (let second = poses, at = first * poses; second < 2 * poses; second++, at++) {
      lowest[first] = Math.min(lowest[first], merits[at]);
      lowest[second] = Math.min(lowest[second], merits[at]);
    }
  }
  const offsets = softMinima(merits, borders, lowest);
  for (let first = 0, at = 0; first < poses; first++) {
    for (let second = poses; second < 2 * poses; second++, at++) {
      merits[at] = offsets[first] + offsets[second] - 2 * merits[at];
    }
  }
  return merits;
}

/** −log Σ exp(−cost) over each side's choices, of which `lowest` is the cheapest. */
function softMinima(
  costs: Float32Array,
  borders: Float32Array,
  lowest: Float32Array,
): Float32Array {
  const poses = borders.length / 2;
  const totals = borders.map((border, side) => Math.exp(lowest[side] - border));
  for (let first = 0, at = 0; first < poses; first++) {
    for (let second = poses; second < 2 * poses; second++, at++) {
      totals[first] += Math.exp(lowest[first] - costs[at]);
      totals[second] += Math.exp(lowest[second] - costs[at]);
    }
  }
  return totals.map((total, side) => lowest[side] - Math.log(total));
}

/** The `rank`th highest, from 1, or −∞ if there are fewer. It sorts only those that might be. */
function nthHighest(values: Float32Array, rank: number): number {
  const kept = new Float32Array(2 * rank);
  let size = 0, floor = -Infinity;
  for (let at = 0; at < values.length; at++) {
    if (values[at] <= floor) continue;
    kept[size++] = values[at];
    if (size < kept.length) continue;
    floor = kept.sort().copyWithin(0, rank)[0];
    size = rank;
  }
  return kept.subarray(0, size).sort()[size - rank] ?? -Infinity;
}

/** The indices of the `count` highest merits, in their own order. Doubtful sides get the most. */
export function likelyPairs(merits: Float32Array, count: number): Int32Array {
  const least = nthHighest(merits, count);
  const above: number[] = [], tied: number[] = [];
  for (let at = 0; at < merits.length; at++) {
    if (merits[at] > least) above.push(at);
    else if (merits[at] === least && least > -Infinity) tied.push(at);
  }
  return Int32Array.from([...above, ...tied].slice(0, count)).sort();
}
