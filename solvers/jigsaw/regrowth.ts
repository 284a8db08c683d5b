/**
 * The default search: ruin and regrow. It grows a few boards, then takes the best partly apart
 * again and again, regrows it, and keeps each change that lowers the cost of the whole.
 */

import { z } from "zod";
import type { Grid } from "../../image/grid.ts";
import type { SeamTable } from "../seams/seam_table.ts";
import { type Board, boardCost, EMPTY } from "./board.ts";
import { isTiny, searchExhaustively } from "./exhaustive.ts";
import { Grower } from "./regrowth/grower.ts";
import { Layout, puzzleOf } from "./regrowth/layout.ts";
import { merge } from "./regrowth/merge.ts";
import { clearPatches, keepSegment, type Move, moveSegment } from "./regrowth/moves.ts";
import { shiftPicture, startAfresh } from "./regrowth/moves.ts";
import { polish } from "./regrowth/polish.ts";
import { oddsOf } from "./seam_odds.ts";
import { defineSearch, type Search, type SearchProblem } from "./search.ts";

/** Each move, and its share of the work. */
const MOVES: readonly (readonly [Move, number])[] = [
  [clearPatches, 3],
  [moveSegment, 3],
  [keepSegment, 3],
  [shiftPicture, 1],
  [startAfresh, 1],
];
const FIRST_GROWTHS = 4;
/** Budgets, in steps for each tile at an effort of 1. */
const MOST_STEPS = 10000;
const PATIENCE = 2000;
const SLACK = 0;

function regrow({ table, grid, random, shouldStop }: SearchProblem, effort: number): Board {
  const puzzle = puzzleOf(oddsOf(table, grid), grid);
  const grower = new Grower(puzzle.odds, grid, random);
  let steps = 0;
  const attempt = (move: Move, parent: Layout): Layout | undefined => {
    const ruin = move(parent, random);
    steps += 10 + (parent.board.length >> 2);
    if (!ruin || ruin.start.every((pose) => pose === EMPTY)) return undefined;
    grower.steps = 0;
    const board = grower.grow(ruin.start, ruin);
    const changed = parent.differences(board);
    const child = new Layout(puzzle, parent);
    child.take(board, changed);
    steps += grower.steps + 2 * changed.length + 2 * polish(child, changed);
    return child;
  };

  let best = attempt(startAfresh, new Layout(puzzle))!;
  for (let growth = 1; growth < FIRST_GROWTHS; growth++) {
    const rival = attempt(startAfresh, best)!;
    if (rival.total < best.total) best = rival;
  }
  const spent = MOVES.map(() => 0);
  const scale = effort * table.tiles;
  let lastGain = steps;
  while (steps < MOST_STEPS * scale && steps - lastGain < PATIENCE * scale && !shouldStop?.()) {
    const next = spent.indexOf(Math.min(...spent));
    const [move, share] = MOVES[next];
    const [stepsBefore, totalBefore] = [steps, best.total];
    let child = attempt(move, best);
    spent[next] += (steps - stepsBefore) / share;
    if (!child) continue;
    if (child.total < best.total) [best, child] = [child, best];
    merge(best, child, SLACK);
    if (best.total < totalBefore - 0.5) lastGain = steps;
  }
  return best.board;
}

/** The total that this search tries to lower, for telling its errors from the cost's. */
export function objectiveOf(table: SeamTable, grid: Grid): (board: Board) => number {
  if (isTiny(table, grid)) return (board) => boardCost(table, grid, board);
  return (board) => {
    const layout = new Layout(puzzleOf(oddsOf(table, grid), grid));
    layout.take(board, layout.differences(board));
    return layout.total;
  };
}

/** The `regrowth` search. */
export const regrowth: Search = defineSearch({
  summary: "Grows, ruins and regrows the picture; tries every placement of a tiny one.",
  module: import.meta.url,
  params: z.object({
    effort: z.number().min(0).max(1000).default(1)
      .describe("Scales how many steps the regrowth search may take."),
  }),
  run(problem, { effort }) {
    const { table, grid } = problem;
    return {
      board: isTiny(table, grid) ? searchExhaustively(table, grid) : regrow(problem, effort),
    };
  },
});
