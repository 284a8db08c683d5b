/**
 * All that can be known of a puzzle's seams before any tile is placed.
 *
 * A large puzzle is looked at twice. Short lists and their loops settle most sides. The rest then
 * get long lists, of one another alone, so the work goes where the doubt is.
 */

import type { Grid } from "../../image/grid.ts";
import { ALONE, type Crew } from "../crew.ts";
import { SignatureTable } from "../seams/learned/signature_table.ts";
import { LEFT, opposite, type SeamTable } from "../seams/seam_table.ts";
import { SeamList, type Seams, seamsOn, shortlistsOf } from "../seams/shortlists.ts";
import { type LoopBeliefs, loopBeliefs } from "./loop_beliefs.ts";
import { type Balance, balance, calibrate, type Contest } from "./odds/balance.ts";
import { candidateLists } from "./odds/candidate_lists.ts";
import { SeamOdds } from "./seam_odds.ts";

/** The length of each side's list, where a table holds every cost. */
const FULL_LENGTH = 40;
/** The first lists' length, over the fourth root of the poses: among more sides, more look alike. */
const FIRST_LENGTH = 1.4;
/** The second look costs this many times as many seams of a side, and lists this many times. */
const DEEPER = 8, LONGER = 5;
const FIRST_PASSES = 3, PASSES = 6;

/** What a search and the confidence go by. */
export interface Evidence {
  readonly odds: SeamOdds;
  readonly beliefs: LoopBeliefs;
  /** The seams that were weighed, with calibrated costs. */
  readonly seams: Seams;
}

function sidesOf({ tiles, turns }: SeamTable, open?: Uint8Array): Int32Array {
  const sides = new Int32Array(tiles * turns * 4);
  let count = 0;
  for (let side = 0; side < sides.length; side++) if (!open || open[side]) sides[count++] = side;
  return sides.subarray(0, count);
}

function weighAll(table: SeamTable, grid: Grid, raw: Seams): Balance & Contest {
  const sides = sidesOf(table);
  const balanced = balance(table, grid, { sides, seams: raw });
  return { ...balanced, sides, seams: calibrate(raw, balanced) };
}

function lookOnce(table: SeamTable, grid: Grid): Evidence {
  const { sides, seams, ...balanced } = weighAll(
    table,
    grid,
    seamsOn(shortlistsOf(table, FULL_LENGTH)),
  );
  const lists = candidateLists(balanced.alone.length, [seams]);
  const beliefs = loopBeliefs({ sides, seams }, balanced.alone, { passes: PASSES, crew: ALONE });
  return { odds: new SeamOdds(table, { ...balanced, ...lists }), beliefs, seams };
}

/** Adds the seams that pass a test to a list. */
function select(
  { firsts, seconds, costs }: Seams,
  test: (first: number, second: number) => boolean,
  list: SeamList = new SeamList(costs.length),
): SeamList {
  for (let seam = 0; seam < costs.length; seam++) {
    if (test(firsts[seam], seconds[seam])) list.add(firsts[seam], seconds[seam], costs[seam]);
  }
  return list;
}

/** The first beliefs where they settled a side, and the second elsewhere. */
function combine(first: LoopBeliefs, second: LoopBeliefs): LoopBeliefs {
  const { open } = first;
  return {
    ...second,
    chances: second.chances.map((chance, side) => open[side] ? chance : first.chances[side]),
    chanceOf: (pose, side, other) =>
      (open[pose * 4 + side] ? second : first).chanceOf(pose, side, other),
  };
}

function lookTwice(table: SignatureTable, grid: Grid, crew: Crew): Evidence {
  const length = Math.round(FIRST_LENGTH * Math.sqrt(Math.sqrt(table.tiles * table.turns)));
  const first = weighAll(table, grid, seamsOn(table.shortlists({ depth: length, length }, crew)));
  const early = loopBeliefs(first, first.alone, { passes: FIRST_PASSES, crew });
  const { neighbours, open } = early;
  const areOpen = (side: number, other: number): boolean => (open[side] & open[other]) === 1;

  const wanted = { depth: DEEPER * length, length: LONGER * length, sides: open };
  const sides = sidesOf(table, open);
  const raw = select(seamsOn(table.shortlists(wanted, crew)), areOpen).seams;
  const balanced = balance(table, grid, { sides, seams: raw }, first);
  const doubtful = calibrate(raw, balanced);
  const list = select(doubtful, areOpen, new SeamList(doubtful.costs.length + open.length / 2));
  open.forEach((isOpen, side) => {
    if (!isOpen && !(side & LEFT)) list.add(side, neighbours[side] * 4 + opposite(side & 3), 0);
  });
  const { seams } = list;
  const late = loopBeliefs({ sides, seams }, balanced.alone, {
    passes: Math.max(PASSES, length),
    crew,
  });
  // In case a settled seam is false after all, its rivals stay on the lists.
  const settled = select(first.seams, (side, other) => !areOpen(side, other)).seams;
  const lists = candidateLists(open.length, [doubtful, settled]);
  const odds = new SeamOdds(table, { ...balanced, ...lists });
  return { odds, beliefs: combine(early, late), seams };
}

const known: WeakMap<SeamTable, Evidence> = new WeakMap();

/** Worked out once for a table. The grid only hints at how many borders there are. */
export function evidenceOf(table: SeamTable, grid: Grid, crew: Crew = ALONE): Evidence {
  if (!known.has(table)) {
    const isLarge = table instanceof SignatureTable;
    known.set(table, isLarge ? lookTwice(table, grid, crew) : lookOnce(table, grid));
  }
  return known.get(table)!;
}
