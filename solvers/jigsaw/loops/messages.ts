/** One pass of messages between seams, the sides that they compete for, and the loops on their ends. */

import type { Chore } from "../../crew.ts";
import { BORDER_FLOATS, halfOf, PRIOR, ROOM, SUPPORT, TOLD, type Web } from "./web.ts";

/** Links less likely than this are not followed. */
const FAINT = 0.002;
/** A seam is dropped if it would be less likely than this even with both of its loops closed. */
const BEATEN = 0.001;

/** The steps of a pass. The two halves of the sides compete in turn, so parts never race. */
export const TELL = 0, CLOSE = 1, COMPETE = 2;
/** How many sides a part has. */
export const PART_SIDES = 1024;

/** Tells the loop on one end of a side the chances that leave out its own support. */
function tell(web: Web, side: number, end: number): void {
  const { poses, records, seams, borders } = web;
  const { ends, poses: toldPoses, chances } = web.told[end];
  const first = web.starts[side], last = web.ends[side];
  const support = SUPPORT + (halfOf(side) ^ end ^ 1), room = ROOM + (halfOf(side) ^ 1);
  const own = side * BORDER_FLOATS;
  const border = borders[own + PRIOR] * borders[own + SUPPORT + (end ^ 1)];
  let sum = border;
  for (let link = first; link < last; link++) {
    const seam = records[link];
    sum += chances[link] = seams[seam + PRIOR] * seams[seam + support] * seams[seam + room];
  }
  const share = 1 / sum;
  let kept = first;
  for (let link = first; link < last; link++) {
    const chance = chances[link] * share;
    toldPoses[kept] = poses[link];
    chances[kept] = chance;
    kept += +(chance >= FAINT);
  }
  ends[side] = kept;
  borders[own + TOLD + end] = border * share;
}

function tellAll(web: Web, sides: Int32Array): void {
  for (let at = 0; at < 2 * sides.length; at++) tell(web, sides[at >> 1], at & 1);
}

/** A side lies on the border more surely if the tile beside it has the same side there. */
function supportBorder({ floor, starts, borders, told }: Web, side: number, end: number): void {
  const ahead = side & 3, aside = side & ~3 | ahead + 1 + 2 * end & 3;
  // On the way round, the loop lies on the same hand at every step.
  const { ends, poses, chances } = told[end ^ 1];
  const hand = TOLD + (end ^ 1);
  let along = floor + borders[aside * BORDER_FLOATS + hand];
  for (let link = starts[aside], last = ends[aside]; link < last; link++) {
    along += chances[link] * borders[(poses[link] * 4 + ahead) * BORDER_FLOATS + hand];
  }
  borders[side * BORDER_FLOATS + SUPPORT + end] = along;
}

/** Closes the loops of right and bottom sides, with room of its own for the tiles that it reaches. */
class Loops {
  readonly #web: Web;
  /** The chance of reaching each pose by a step aside and a step ahead. */
  readonly #reached: Float32Array;
  readonly #touched: Int32Array;

  constructor(web: Web) {
    this.#web = web;
    this.#reached = new Float32Array(web.sides >> 2);
    this.#touched = new Int32Array((web.sides >> 2) + 1);
  }

  closeAll(sides: Int32Array): void {
    for (let at = 0; at < 2 * sides.length; at++) {
      supportBorder(this.#web, sides[at >> 1], at & 1);
      if (halfOf(sides[at >> 1]) === 0) this.#close(sides[at >> 1], at & 1);
    }
  }

  /** A link is supported where a step aside from its far tile meets the walk from its near one. */
  #close(side: number, end: number): void {
    const { floor, starts, ends, poses, records, seams, borders, told } = this.#web;
    const aside = side + 1 + 2 * end & 3, first = side & ~3 | aside;
    const reached = this.#reached, touched = this.#touched;
    let count = this.#walk(first, side & 3, end ^ 1);
    const { ends: toldEnds, poses: corners, chances } = told[end];
    const onBorder = borders[first * BORDER_FLOATS + TOLD + (end ^ 1)];
    for (let link = starts[side], last = ends[side]; link < last; link++) {
      const far = poses[link] * 4 + aside;
      let support = floor + onBorder * borders[far * BORDER_FLOATS + TOLD + end];
      for (let step = starts[far], stop = toldEnds[far]; step < stop; step++) {
        support += chances[step] * reached[corners[step]];
      }
      seams[records[link] + SUPPORT + end] = support;
    }
    while (count > 0) reached[touched[--count]] = 0;
  }

  #walk(first: number, ahead: number, hand: number): number {
    const { starts } = this.#web;
    const { ends, poses, chances } = this.#web.told[hand];
    const reached = this.#reached, touched = this.#touched;
    let count = 0;
    for (let link = starts[first], last = ends[first]; link < last; link++) {
      const second = poses[link] * 4 + ahead, chance = chances[link];
      for (let step = starts[second], stop = ends[second]; step < stop; step++) {
        const corner = poses[step], before = reached[corner];
        touched[count] = corner;
        count += +(before === 0);
        reached[corner] = before + chance * chances[step];
      }
    }
    return count;
  }
}

/** The weight with which a seam claims one of its sides, whose half is given. */
export function claimOf(seams: Float32Array, seam: number, half: number): number {
  return seams[seam + PRIOR] * seams[seam + SUPPORT] * seams[seam + SUPPORT + 1] *
    seams[seam + ROOM + (half ^ 1)];
}

/** The weight with which the border claims a side. */
export function claimOfBorder(borders: Float32Array, side: number): number {
  const own = side * BORDER_FLOATS;
  return borders[own + PRIOR] * borders[own + SUPPORT] * borders[own + SUPPORT + 1];
}

/** Tells each of a side's seams how much room the others leave it, and drops the beaten ones. */
function compete(web: Web, side: number, drops: boolean): void {
  const { poses, records, seams } = web;
  const first = web.starts[side], last = web.ends[side], half = halfOf(side);
  const border = claimOfBorder(web.borders, side);
  let sum = 0;
  for (let link = first; link < last; link++) sum += claimOf(seams, records[link], half);
  let kept = first;
  for (let link = first; link < last; link++) {
    const seam = records[link];
    const room = 1 / (border + Math.max(sum - claimOf(seams, seam, half), 1e-6 * sum));
    seams[seam + ROOM + half] = room;
    const prospect = seams[seam + PRIOR] * room * seams[seam + ROOM + (half ^ 1)];
    if (drops && prospect < BEATEN) seams[seam + PRIOR] = 0;
    poses[kept] = poses[link];
    records[kept] = seam;
    kept += +(seams[seam + PRIOR] > 0);
  }
  web.ends[side] = kept;
}

/** Seams are dropped only once both their sides have had a turn. */
function competeAll(web: Web, sides: Int32Array, turn: number): void {
  for (let at = 0; at < sides.length; at++) {
    if (halfOf(sides[at]) === (turn & 1)) compete(web, sides[at], turn === 2);
  }
}

/** A step is {@link TELL}, {@link CLOSE}, or {@link COMPETE} plus the count of half rounds so far. */
export const PASS_MESSAGES: Chore<Web> = {
  name: "pass messages",
  prepare(web) {
    const loops = new Loops(web);
    const { active } = web;
    return (part, step) => {
      const first = part * PART_SIDES, last = Math.min(active.length, first + PART_SIDES);
      const sides = active.subarray(first, last);
      if (step === TELL) tellAll(web, sides);
      else if (step === CLOSE) loops.closeAll(sides);
      else competeAll(web, sides, step - COMPETE);
    };
  },
};
