/** The likely seams of a puzzle, and the messages that pass between them, in shared memory. */

import { LEFT } from "../../seams/seam_table.ts";
import type { Seams } from "../../seams/shortlists.ts";
import { sharedFloats, sharedIntegers } from "../../shared_arrays.ts";

/** Seams that cost more than this are left out. */
const HOPELESS = 12;
/** Among more sides, even a true loop starts out fainter, and a high floor would hide it. */
const MOST_FLOOR = 0.01, FLOOR_SCALE = 0.45;

/**
 * A seam's record: its prior, the support of the loop on each end, and how free each of its two
 * sides is of other claims. The right or bottom side comes first, and so does its clockwise end.
 */
export const PRIOR = 0, SUPPORT = 1, ROOM = 3, SEAM_FLOATS = 5;
/** A border's record: its prior, the support on each end, and what the loop on each is told. */
export const TOLD = 3, BORDER_FLOATS = 5;

/** A side is numbered `pose * 4 + side`. Each seam is a link of both of its sides. */
export interface Web {
  readonly sides: number;
  /** What a seam that closes no loop keeps, since a true neighbour may be missing from a list. */
  readonly floor: number;
  /** The sides that take part, in rising order. The others have one link, which stays sure. */
  readonly active: Int32Array;
  /** Where each side's links start, and where they end. Hopeless ones are dropped as it goes. */
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  /** For each link, the pose that it leads to, and where its seam's record starts. */
  readonly poses: Int32Array;
  readonly records: Int32Array;
  readonly seams: Float32Array;
  readonly borders: Float32Array;
  /** For each end, what its loops are told: the links that are not faint, and their chances. */
  readonly told: readonly Told[];
}

/** Some of each side's links, from the side's start on. */
export interface Told {
  readonly ends: Int32Array;
  readonly poses: Int32Array;
  readonly chances: Float32Array;
}

/** Before any message has passed. */
export function webOf(
  { firsts, seconds, costs }: Seams,
  alone: Float32Array,
  active: Int32Array,
): Web {
  const sides = alone.length;
  const starts = sharedIntegers(sides + 1);
  for (let seam = 0; seam < costs.length; seam++) {
    if (costs[seam] > HOPELESS) continue;
    starts[firsts[seam] + 1]++;
    starts[seconds[seam] + 1]++;
  }
  for (let side = 0; side < sides; side++) starts[side + 1] += starts[side];
  const links = starts[sides];
  const [ends, poses, records] = [sides, links, links].map(sharedIntegers);
  const seams = sharedFloats(links / 2 * SEAM_FLOATS).fill(1);
  ends.set(starts.subarray(0, sides));
  for (let seam = 0, record = 0; seam < costs.length; seam++) {
    if (costs[seam] > HOPELESS) continue;
    const first = ends[firsts[seam]]++, second = ends[seconds[seam]]++;
    poses[first] = seconds[seam] >> 2;
    poses[second] = firsts[seam] >> 2;
    records[first] = records[second] = record;
    seams[record + PRIOR] = Math.exp(-costs[seam]);
    record += SEAM_FLOATS;
  }
  const borders = sharedFloats(sides * BORDER_FLOATS).fill(1);
  for (let side = 0; side < sides; side++) {
    borders[side * BORDER_FLOATS + PRIOR] = Math.exp(-Math.min(alone[side], 20));
    borders[side * BORDER_FLOATS + TOLD] = borders[side * BORDER_FLOATS + TOLD + 1] = 0;
  }
  const told = [0, 1].map(() => (
    { ends: sharedIntegers(sides), poses: sharedIntegers(links), chances: sharedFloats(links) }
  ));
  // What a sure side tells never changes.
  for (const { ends, poses: toldPoses, chances } of told) {
    ends.set(starts.subarray(1));
    toldPoses.set(poses);
    chances.fill(1);
  }
  const floor = Math.min(MOST_FLOOR, FLOOR_SCALE / Math.sqrt(sides));
  return { sides, floor, active, starts, ends, poses, records, seams, borders, told };
}

/** 0 for a right or bottom side, and 1 for the side that faces it. */
export function halfOf(side: number): number {
  return (side & LEFT) >> 1;
}
