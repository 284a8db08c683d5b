/** Ways to take a board partly apart, so that regrowing it may mend one kind of fault. */

import type { Random } from "../../random.ts";
import { type Board, EMPTY } from "../board.ts";
import { chooseDoubtfulCell, chooseDoubtfulSide, chooseGuide, chooseLeeway } from "./choices.ts";
import { chooseNoise, chooseSegmenter } from "./choices.ts";
import { exchangeBlocksAt } from "./exchange_blocks.ts";
import type { GrowthOptions } from "./grower.ts";
import { joinSegments } from "./join_segments.ts";
import type { Layout } from "./layout.ts";
import { colAfter, motionOf, poseAfter, rowAfter } from "./segments.ts";

/** A partial board and how to regrow it. */
export interface Ruin extends GrowthOptions {
  /** Absent if the move found nothing worth trying. */
  readonly start?: Board;
  /** The work that choosing it took, if that was much. */
  readonly steps?: number;
}

/** Proposes a ruin of a layout. */
export type Move = (layout: Layout, random: Random) => Ruin;

const NOTHING: Ruin = { fixed: true, noise: 0 };
/** How far a cleared patch reaches from its centre, in cells. */
const MOST_REACH = 4;
/** The least cost of a cell whose tile is freed wherever it lies. */
const MISFIT = 10;
const SMALLEST_SEGMENT = 3;
const SMALL_SEGMENT = 30;
const MOST_RANK = 6;

function emptyBoard({ board }: Layout): Board {
  return new Int32Array(board.length).fill(EMPTY);
}

/** Frees the tiles that fit worst, since the right tile for a cleared cell is often among them. */
function clearMisfits(layout: Layout, start: Board, random: Random): void {
  const limit = MISFIT * (1 + 4 * random.next());
  for (let cell = 0; cell < start.length; cell++) {
    if (start[cell] === layout.board[cell] && layout.costAt(cell) > limit) start[cell] = EMPTY;
  }
}

/** Clears a few patches where the board is doubtful. */
export const clearPatches: Move = (layout, random) => {
  const { rows, cols, loops } = layout.puzzle;
  const start = layout.board.slice();
  const reach = 1 + random.below(MOST_REACH);
  const span = (): number => random.below(reach + 1);
  for (let patches = 1 + random.below(3); patches > 0; patches--) {
    const centre = chooseDoubtfulCell(layout, random);
    const [row, col] = [Math.floor(centre / cols), centre % cols];
    const [left, right] = [Math.max(0, col - span()), Math.min(cols - 1, col + span())];
    const [top, bottom] = [Math.max(0, row - span()), Math.min(rows - 1, row + span())];
    for (let line = top; line <= bottom; line++) {
      start.fill(EMPTY, line * cols + left, line * cols + right + 1);
    }
  }
  clearMisfits(layout, start, random);
  return { start, fixed: true, guide: random.pick([loops, undefined]), noise: chooseNoise(random) };
};

/** Keeps one segment and lets the frame float, which mends a picture built in the wrong place. */
export const keepSegment: Move = (layout, random) => {
  const { board } = layout;
  const first = layout.cells[random.below(layout.cells.length)];
  const most = random.pick([board.length, 1 + random.below(board.length)]);
  const start = emptyBoard(layout);
  for (const cell of chooseSegmenter(layout, random).around(first, most)) start[cell] = board[cell];
  const [guide, leeway] = [chooseGuide(layout, random), chooseLeeway(layout, random)];
  return { start, fixed: false, leeway, guide, noise: chooseNoise(random) };
};

/** Shifts the whole picture a little, which mends one that a stray tile pushed off its place. */
export const shiftPicture: Move = (layout, random) => {
  const { rows, cols } = layout.puzzle;
  const shift = random.pick([-2, -1, -1, 1, 1, 2]);
  const [down, across] = random.pick([[shift, 0], [0, shift]]);
  const start = emptyBoard(layout);
  for (let row = Math.max(0, down); row < Math.min(rows, rows + down); row++) {
    for (let col = Math.max(0, across); col < Math.min(cols, cols + across); col++) {
      start[row * cols + col] = layout.board[(row - down) * cols + col - across];
    }
  }
  return { start, fixed: true, guide: chooseGuide(layout, random), noise: chooseNoise(random) / 2 };
};

/** Moves a whole segment next to a side that wants one of its tiles. */
export const moveSegment: Move = (layout, random) => {
  const { board, puzzle: { rows, cols, neighbours, odds, turnBits } } = layout;
  const anchor = chooseDoubtfulCell(layout, random);
  const side = chooseDoubtfulSide(layout, anchor, random);
  const target = neighbours[anchor * 4 + side];
  if (target === EMPTY || board[anchor] === EMPTY) return NOTHING;
  const rank = Math.floor(Math.min(odds.listLength, MOST_RANK) * random.next() * random.next());
  const wanted = odds.candidates[(board[anchor] * 4 + side) * odds.listLength + rank];
  if (board[target] === wanted) return NOTHING;

  const motion = motionOf(layout, wanted, Math.floor(target / cols), target % cols);
  const most = random.pick([board.length, 1 + random.below(SMALL_SEGMENT)]);
  const segment = chooseSegmenter(layout, random).around(layout.cells[wanted >> turnBits], most);
  const start = board.slice();
  for (const cell of segment) start[cell] = EMPTY;
  for (const cell of segment) {
    const row = rowAfter(layout, cell, motion), col = colAfter(layout, cell, motion);
    if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
    start[row * cols + col] = poseAfter(layout, cell, motion);
  }
  clearMisfits(layout, start, random);
  return { start, fixed: true, guide: chooseGuide(layout, random), noise: chooseNoise(random) / 2 };
};

/** Breaks the board into segments and joins them anew, which mends blocks that lie far apart. */
export const rejoinSegments: Move = (layout, random) => {
  const segmenter = chooseSegmenter(layout, random);
  const segments = Array.from(layout.cells, (cell) => segmenter.around(cell))
    .filter((cells) => cells.length >= SMALLEST_SEGMENT)
    .sort((a, b) => b.length - a.length);
  if (segments.length < 2) return NOTHING;
  const guide = chooseGuide(layout, random);
  return { ...joinSegments(layout, segments), fixed: false, guide, noise: chooseNoise(random) / 4 };
};

/** Slides a band of tiles along its length. */
export const exchangeBlocks: Move = (layout, random) => {
  const cell = chooseDoubtfulCell(layout, random);
  const side = chooseDoubtfulSide(layout, cell, random);
  return { ...NOTHING, ...exchangeBlocksAt(layout, cell, side, random) };
};

/** Starts again from one tile, or from the pinned ones. */
export const startAfresh: Move = (layout, random) => {
  const { odds: { table }, loops, pins, turnBits } = layout.puzzle;
  const growth = { guide: loops, noise: chooseNoise(random) / 2 };
  if (pins && random.next() < 0.5) {
    const turn = (): number => random.below(table.turns);
    const start = pins.map((tile) => tile === EMPTY ? EMPTY : tile << turnBits | turn());
    return { ...growth, start, fixed: true };
  }
  const start = emptyBoard(layout);
  start[0] = random.below(table.tiles * table.turns);
  return { ...growth, start, fixed: false, leeway: chooseLeeway(layout, random) };
};
