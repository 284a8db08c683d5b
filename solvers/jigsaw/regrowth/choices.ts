/** The random choices that moves share: where to work, what to trust and what to favour. */

import type { Random } from "../../random.ts";
import { EMPTY } from "../board.ts";
import { MOST_LEEWAY } from "./frame.ts";
import type { Guide } from "./grower.ts";
import type { Layout } from "./layout.ts";
import { Segmenter } from "./segments.ts";

const MOST_NOISE = 3;
/** The highest cost at which a seam is ever trusted. */
const MOST_TRUST = 6;
/** What a trusted seam of the board gets off its cost when the board is regrown. */
const OWN_BONUS = 3;
/** About the bonus of a seam that loops leave no doubt about. */
const SURE_BONUS = 8;
const FEWEST_SAMPLES = 12;
const MOST_DOUBT = 40;

/** How much chance may add to a cost during one growth. */
export function chooseNoise(random: Random): number {
  return MOST_NOISE * random.next();
}

/** See `GrowthOptions.leeway`. */
export function chooseLeeway({ puzzle: { rows, cols } }: Layout, random: Random): number {
  const most = Math.min(MOST_LEEWAY, Math.min(rows, cols) >> 1);
  return random.next() < 0.7 ? random.below(most + 1) : 0;
}

function chooseTrustLimit(random: Random): number {
  return 0.3 + MOST_TRUST * random.next() * random.next();
}

/** A cell, with a chance that grows with its cost. */
export function chooseDoubtfulCell(layout: Layout, random: Random): number {
  let chosen = 0;
  let total = 0;
  for (let left = Math.max(FEWEST_SAMPLES, layout.board.length >> 3); left > 0; left--) {
    const cell = random.below(layout.board.length);
    const weight = 0.01 + Math.min(Math.max(layout.costAt(cell), 0), MOST_DOUBT);
    total += weight;
    if (random.next() * total < weight) chosen = cell;
  }
  return chosen;
}

/** The costlier of two random sides of a cell. */
export function chooseDoubtfulSide({ costs }: Layout, cell: number, random: Random): number {
  const [side, rival] = [random.below(4), random.below(4)];
  return costs[cell * 4 + rival] > costs[cell * 4 + side] ? rival : side;
}

/** Trusts seams that are cheap, or that loops vouch for, by a standard that differs each time. */
export function chooseSegmenter(layout: Layout, random: Random): Segmenter {
  const { board, costs, puzzle: { neighbours, loops } } = layout;
  if (random.next() < 0.4) {
    const limit = chooseTrustLimit(random);
    return new Segmenter(layout, (at) => costs[at] < limit);
  }
  const leastBonus = SURE_BONUS * random.next();
  return new Segmenter(layout, (at) => {
    const side = board[at >> 2] * 4 + (at & 3);
    return loops.neighbours[side] === board[neighbours[at]] && loops.bonuses[side] > leastBonus;
  });
}

/** Favours the layout's own cheap seams, or those that loops vouch for, or both. */
export function chooseGuide(layout: Layout, random: Random): Guide {
  const { board, costs, puzzle: { neighbours, loops } } = layout;
  const kind = random.pick(["loops", "own", "both"]);
  if (kind === "loops") return loops;
  const guide = { neighbours: loops.neighbours.slice(), bonuses: loops.bonuses.slice() };
  if (kind === "own") guide.bonuses.fill(0);
  const limit = chooseTrustLimit(random);
  for (let at = 0; at < costs.length; at++) {
    if (board[at >> 2] === EMPTY || neighbours[at] === EMPTY || costs[at] >= limit) continue;
    const side = board[at >> 2] * 4 + (at & 3);
    if (guide.bonuses[side] > OWN_BONUS) continue;
    guide.neighbours[side] = board[neighbours[at]];
    guide.bonuses[side] = OWN_BONUS;
  }
  return guide;
}
