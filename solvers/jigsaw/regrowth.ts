/**
 * The default search: ruin and regrow. It grows a few boards, then takes the best partly apart
 * again and again, regrows it, and keeps each change that lowers the cost of the whole.
 */

import { z } from "zod";
import type { Grid } from "../../image/grid.ts";
import type { SeamTable } from "../seams/seam_table.ts";
import { type Board, boardCost, EMPTY, keepsPins } from "./board.ts";
import { isTiny, searchExhaustively } from "./exhaustive.ts";
import { Grower } from "./regrowth/grower.ts";
import { Layout, layoutOf, type Puzzle, puzzleOf } from "./regrowth/layout.ts";
import { merge } from "./regrowth/merge.ts";
import * as moves from "./regrowth/moves.ts";
import { polish } from "./regrowth/polish.ts";
import { oddsOf } from "./seam_odds.ts";
import { defineSearch, type Search, type SearchProblem } from "./search.ts";

/** Each move, and its share of the work. */
const MOVES: readonly (readonly [moves.Move, number])[] = [
  [moves.clearPatches, 3],
  [moves.exchangeBlocks, 4],
  [moves.moveSegment, 2],
  [moves.keepSegment, 2],
  [moves.rejoinSegments, 2],
  [moves.startAfresh, 1],
  [moves.shiftPicture, 0.3],
];
const FIRST_GROWTHS = 4;
/** The budget at an effort of 1, in steps for each tile. A step is about one tile tried in one cell. */
const MOST_STEPS = 12_000;
/** The search also ends after this many steps for each doubtful cell without a gain. */
const PATIENCE = 6000;
/** A cell is doubtful above this cost. */
const DOUBTFUL = 4;
const LEAST_GAIN = 0.5;

/** The board with each pinned tile in its cell, and holes where tiles had to leave. */
function withPins(board: Board, pins: Board, turnBits: number): Board {
  const pinned = new Set(pins);
  const poseOf = new Map(Array.from(board, (pose) => [pose >> turnBits, pose]));
  return board.map((pose, cell) =>
    pins[cell] !== EMPTY ? poseOf.get(pins[cell])! : pinned.has(pose >> turnBits) ? EMPTY : pose
  );
}

/** Makes children of layouts, and counts the steps that this takes. */
class Workshop {
  steps = 0;
  readonly #problem: SearchProblem;
  readonly #puzzle: Puzzle;
  readonly #grower: Grower;

  constructor(problem: SearchProblem, puzzle: Puzzle) {
    this.#problem = problem;
    this.#puzzle = puzzle;
    this.#grower = new Grower(puzzle.odds, puzzle, problem.random);
  }

  attempt(move: moves.Move, parent: Layout): Layout | undefined {
    const { pins, turnBits } = this.#puzzle;
    const ruin = move(parent, this.#problem.random);
    this.steps += 10 + (parent.board.length >> 2) + (ruin.steps ?? 0);
    if (!ruin.start || ruin.start.every((pose) => pose === EMPTY)) return undefined;
    this.#grower.steps = 0;
    let board = this.#grower.grow(ruin.start, ruin);
    if (pins && !keepsPins(board, pins, 1 << turnBits)) {
      board = this.#grower.grow(withPins(board, pins, turnBits), { fixed: true, noise: 0 });
    }
    const changed = parent.differences(board);
    const child = new Layout(this.#puzzle, parent);
    child.take(board, changed);
    this.steps += this.#grower.steps + 2 * changed.length + 2 * polish(child, changed);
    return child;
  }
}

/** A twentieth of the cells always count, since a sure-looking board may still be shifted. */
function countDoubtful(layout: Layout): number {
  let doubtful = 3 + layout.board.length / 20;
  for (let cell = 0; cell < layout.board.length; cell++) {
    if (layout.costAt(cell) > DOUBTFUL) doubtful++;
  }
  return doubtful;
}

function regrow(problem: SearchProblem, effort: number): Board {
  const { table, grid, pins, shouldStop, onImprovement } = problem;
  const puzzle = puzzleOf(oddsOf(table, grid), grid, pins);
  const workshop = new Workshop(problem, puzzle);
  let best = workshop.attempt(moves.startAfresh, new Layout(puzzle))!;
  let lastGain = 0;
  let patience = 0;
  const noteGain = (): void => {
    lastGain = workshop.steps;
    patience = PATIENCE * effort * countDoubtful(best);
    onImprovement?.(best.board);
  };
  noteGain();
  const spent = MOVES.map(() => 0);
  const budget = MOST_STEPS * effort * table.tiles;
  for (let round = 1; !shouldStop?.(); round++) {
    const [steps, total] = [workshop.steps, best.total];
    const isOpening = round < FIRST_GROWTHS;
    if (!isOpening && (steps >= budget || steps - lastGain >= patience)) break;
    const next = spent.indexOf(Math.min(...spent));
    const [move, share] = isOpening ? [moves.startAfresh, Infinity] : MOVES[next];
    let child = workshop.attempt(move, best);
    spent[next] += (workshop.steps - steps) / share;
    if (!child) continue;
    if (child.total < best.total) [best, child] = [child, best];
    merge(best, child);
    if (best.total < total - LEAST_GAIN) noteGain();
  }
  return best.board;
}

/** The total that this search tries to lower, for telling its errors from the cost's. */
export function objectiveOf(table: SeamTable, grid: Grid): (board: Board) => number {
  if (isTiny(table, grid)) return (board) => boardCost(table, grid, board);
  const puzzle = puzzleOf(oddsOf(table, grid), grid);
  return (board) => layoutOf(puzzle, board).total;
}

/** The `regrowth` search. */
export const regrowth: Search = defineSearch({
  summary: "Grows, ruins and regrows the picture; tries every placement of a tiny one.",
  module: import.meta.url,
  params: z.object({
    effort: z.number().min(0).max(1000).default(1)
      .describe("Scales how many steps the regrowth search may take."),
  }),
  takesPins: true,
  run(problem, { effort }) {
    const { table, grid, pins } = problem;
    // One tile has no seam to grow along.
    const tryAll = isTiny(table, grid) || table.tiles === 1;
    return { board: tryAll ? searchExhaustively(table, grid, pins) : regrow(problem, effort) };
  },
});
