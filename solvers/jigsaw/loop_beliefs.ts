/**
 * Sharpens the odds of seams by belief propagation round loops of four tiles.
 *
 * A true seam closes a loop on each of its ends: the tile beside one of its tiles, and the tile
 * beside the other, fit each other too. A false seam rarely does. Passing this evidence round a few
 * times puts most true neighbours first even where the costs alone rank half of them wrongly.
 */

import { LEFT, opposite } from "../seams/seam_table.ts";
import { EMPTY } from "./board.ts";
import type { SeamOdds } from "./seam_odds.ts";

const PASSES = 6;
/** What a seam that closes no loop keeps, since a true neighbour may be missing from a list. */
const FLOOR = 0.01;
/** Seams that cost more than this are left out. */
const HOPELESS = 12;
/** Paths less likely than this are not followed. */
const FAINT = 0.0005;
const BALANCING = 2;

/** The likely seams of each side. Each seam is there twice, once from each of its sides. */
interface Links {
  /** The links of a side run from its start to the next side's. */
  readonly starts: Int32Array;
  readonly poses: Int32Array;
  /** The same seam's link from its other side. */
  readonly twins: Int32Array;
  readonly priors: Float32Array;
}

function linksOf({ seams: { firsts, seconds, costs }, alone }: SeamOdds): Links {
  const starts = new Int32Array(alone.length + 1);
  for (let seam = 0; seam < costs.length; seam++) {
    if (costs[seam] > HOPELESS) continue;
    starts[firsts[seam] + 1]++;
    starts[seconds[seam] + 1]++;
  }
  for (let side = 0; side < alone.length; side++) starts[side + 1] += starts[side];
  const next = starts.slice();
  const count = starts[alone.length];
  const [poses, twins, priors] = [
    new Int32Array(count),
    new Int32Array(count),
    new Float32Array(count),
  ];
  for (let seam = 0; seam < costs.length; seam++) {
    if (costs[seam] > HOPELESS) continue;
    const first = next[firsts[seam]]++, second = next[seconds[seam]]++;
    poses[first] = seconds[seam] >> 2;
    poses[second] = firsts[seam] >> 2;
    twins[first] = second;
    twins[second] = first;
    priors[first] = priors[second] = Math.exp(-costs[seam]);
  }
  return { starts, poses, twins, priors };
}

/** A value for each link, and one for each side's lying on the border. */
interface Chances {
  readonly links: Float32Array;
  readonly borders: Float32Array;
}

/** Messages between seams, the sides that they compete for, and the loops on their two ends. */
class Propagation {
  readonly links: Links;
  readonly #borders: Float32Array;
  /** From the loop on a link's clockwise end, and from the one on its other end. */
  readonly #support: Chances[];
  /** What each of those loops is told: the chances that leave out its own support. */
  readonly #told: Chances[];
  /** How free each link's own side is of other claims. */
  readonly #room: Float32Array;
  readonly #reached: Float32Array;

  constructor(odds: SeamOdds) {
    this.links = linksOf(odds);
    this.#borders = odds.alone.map((cost) => Math.exp(-Math.min(cost, 20)));
    const ones = (): Chances => ({
      links: new Float32Array(this.links.poses.length).fill(1),
      borders: new Float32Array(odds.alone.length).fill(1),
    });
    this.#support = [ones(), ones()];
    this.#told = [ones(), ones()];
    this.#room = ones().links;
    this.#reached = new Float32Array(odds.alone.length >> 2);
  }

  pass(): void {
    for (let end = 0; end < 2; end++) this.#weigh(this.#told[end], this.#support[1 - end]);
    for (let side = 0; side < this.#borders.length; side++) {
      for (let end = 0; end < 2; end++) this.#closeLoops(side, end);
    }
    for (let round = 0; round < BALANCING; round++) this.#compete();
  }

  /** The probability of each link. */
  beliefs(): Float32Array {
    const [first, second] = this.#support;
    const both = {
      links: first.links.map((value, link) => value * second.links[link]),
      borders: first.borders.map((value, side) => value * second.borders[side]),
    };
    this.#weigh(both, both);
    return both.links;
  }

  #weigh(into: Chances, support: Chances): void {
    const { starts, twins, priors } = this.links;
    const room = this.#room, chances = into.links;
    for (let side = 0; side < this.#borders.length; side++) {
      const border = this.#borders[side] * support.borders[side];
      let sum = border;
      for (let link = starts[side]; link < starts[side + 1]; link++) {
        sum += chances[link] = priors[link] * support.links[link] * room[twins[link]];
      }
      for (let link = starts[side]; link < starts[side + 1]; link++) chances[link] /= sum;
      into.borders[side] = border / sum;
    }
  }

  #compete(): void {
    const { starts, twins, priors } = this.links;
    const [first, second] = this.#support;
    const room = this.#room;
    for (let side = 0; side < this.#borders.length; side++) {
      const border = this.#borders[side] * first.borders[side] * second.borders[side];
      let sum = 0;
      for (let link = starts[side]; link < starts[side + 1]; link++) {
        sum += room[link] = priors[link] * first.links[link] * second.links[link] *
          room[twins[link]];
      }
      for (let link = starts[side]; link < starts[side + 1]; link++) {
        room[link] = 1 / (border + Math.max(sum - room[link], 1e-6 * sum));
      }
    }
  }

  /** Walks aside, ahead and back from a side, and supports the links at which it arrives. */
  #closeLoops(side: number, end: number): void {
    const { starts, poses, twins } = this.links;
    const ahead = side & 3, aside = ahead + 1 + 2 * end & 3;
    const first = side & ~3 | aside;
    // On the way round, the loop lies on the same hand at every step.
    const { links: chances, borders } = this.#told[1 - end];
    const reached = this.#reached;
    // The other side of each link does the same walk backwards, so one of the two is enough.
    const walks = (ahead & LEFT) === 0;
    for (let link = starts[side]; link < starts[side + 1]; link++) reached[poses[link]] = 0;
    let alongBorder = borders[first];
    for (let i = starts[first]; i < starts[first + 1]; i++) {
      const second = poses[i] * 4 + ahead;
      alongBorder += chances[i] * borders[second];
      if (!walks || chances[i] < FAINT) continue;
      for (let j = starts[second]; j < starts[second + 1]; j++) {
        const chance = chances[i] * chances[j];
        if (chance < FAINT) continue;
        const third = poses[j] * 4 + opposite(aside);
        for (let k = starts[third]; k < starts[third + 1]; k++) {
          reached[poses[k]] += chance * this.#told[end].links[twins[k]];
        }
      }
    }
    const support = this.#support[end], mirrored = this.#support[1 - end].links;
    support.borders[side] = FLOOR + alongBorder;
    for (let link = starts[side]; walks && link < starts[side + 1]; link++) {
      const bothOnBorder = borders[first] * this.#told[end].borders[poses[link] * 4 + aside];
      mirrored[twins[link]] = support.links[link] = FLOOR + reached[poses[link]] + bothOnBorder;
    }
  }
}

/** For each `pose * 4 + side`, the neighbour that the loops favour, and its probability. */
export interface LoopBeliefs {
  readonly neighbours: Int32Array;
  readonly chances: Float32Array;
  /** The probability of any one seam. */
  chanceOf(pose: number, side: number, other: number): number;
}

const known: WeakMap<SeamOdds, LoopBeliefs> = new WeakMap();

/** The beliefs about a puzzle's seams, worked out once for the search and the confidence. */
export function loopBeliefs(odds: SeamOdds): LoopBeliefs {
  if (!known.has(odds)) known.set(odds, propagate(odds));
  return known.get(odds)!;
}

function propagate(odds: SeamOdds): LoopBeliefs {
  const propagation = new Propagation(odds);
  for (let pass = 0; pass < PASSES; pass++) propagation.pass();
  const beliefs = propagation.beliefs();
  const { starts, poses } = propagation.links;
  const neighbours = new Int32Array(odds.alone.length).fill(EMPTY);
  const chances = new Float32Array(neighbours.length);
  for (let side = 0; side < neighbours.length; side++) {
    for (let link = starts[side]; link < starts[side + 1]; link++) {
      if (beliefs[link] <= chances[side]) continue;
      chances[side] = beliefs[link];
      neighbours[side] = poses[link];
    }
  }
  const chanceOf = (pose: number, side: number, other: number): number => {
    const first = starts[pose * 4 + side];
    const rank = poses.subarray(first, starts[pose * 4 + side + 1]).indexOf(other);
    return rank < 0 ? 0 : Math.min(1, beliefs[first + rank]);
  };
  return { neighbours, chances, chanceOf };
}
