/** Ways to take a board partly apart, so that regrowing it may mend one kind of fault. */

import type { Random } from "../../random.ts";
import { type Board, EMPTY } from "../board.ts";
import type { GrowthOptions } from "./grower.ts";
import type { Layout } from "./layout.ts";

/** A partial board and how to regrow it. */
export interface Ruin extends GrowthOptions {
  readonly start: Board;
}

/** Proposes a ruin of a layout, or nothing if it finds no place to work on. */
export type Move = (layout: Layout, random: Random) => Ruin | undefined;

const NOISE = 3;
const TRUST = 6;
/** How far a cleared patch reaches from its centre, in cells. */
const MOST_REACH = 4;
/** The least cost of a cell whose tile is freed wherever it lies. */
const MISFIT = 10;
const SAMPLES = 12;

function noiseLevel(random: Random): number {
  return NOISE * random.next();
}

/** A cost above which a seam is not trusted, different each time. */
function trustLimit(random: Random): number {
  return 0.3 + TRUST * random.next() * random.next();
}

/** A cell, with a chance that grows with its cost. */
function doubtfulCell(layout: Layout, random: Random): number {
  let chosen = 0;
  let total = 0;
  for (let sample = Math.max(SAMPLES, layout.board.length >> 3); sample > 0; sample--) {
    const cell = random.below(layout.board.length);
    const weight = 0.01 + Math.min(Math.max(layout.costAt(cell), 0), 40);
    total += weight;
    if (random.next() * total < weight) chosen = cell;
  }
  return chosen;
}

/** The cells joined to `first` by seams below `limit`, each of which closes a loop of four. */
function segmentAround(layout: Layout, first: number, limit: number, most: number): number[] {
  const { costs, board, puzzle: { neighbours } } = layout;
  const trusted = (cell: number, side: number): boolean =>
    costs[cell * 4 + side] < limit && neighbours[cell * 4 + side] !== EMPTY &&
    board[neighbours[cell * 4 + side]] !== EMPTY;
  const closesLoop = (cell: number, side: number, aside: number): boolean =>
    trusted(cell, aside) && trusted(neighbours[cell * 4 + side], aside) &&
    trusted(neighbours[cell * 4 + aside], side);
  const isStrip = layout.puzzle.rows === 1 || layout.puzzle.cols === 1;
  const seen = new Uint8Array(board.length);
  const segment = [first];
  seen[first] = 1;
  for (const cell of segment) {
    for (let side = 0; side < 4 && segment.length < most; side++) {
      const next = neighbours[cell * 4 + side];
      if (!trusted(cell, side) || seen[next]) continue;
      if (
        !isStrip && !closesLoop(cell, side, side + 1 & 3) && !closesLoop(cell, side, side + 3 & 3)
      ) continue;
      seen[next] = 1;
      segment.push(next);
    }
  }
  return segment;
}

/** The seams of a layout that cost less than `limit`, for the grower to favour. */
function guideFrom(layout: Layout, limit: number): Int32Array {
  const { board, costs, puzzle: { neighbours, odds: { table } } } = layout;
  const guide = new Int32Array(table.tiles * table.turns * 4).fill(EMPTY);
  for (let at = 0; at < costs.length; at++) {
    if (board[at >> 2] === EMPTY || neighbours[at] === EMPTY || costs[at] >= limit) continue;
    guide[board[at >> 2] * 4 + (at & 3)] = board[neighbours[at]];
  }
  return guide;
}

function clearRectangle(
  start: Board,
  cols: number,
  centre: number,
  reach: number,
  random: Random,
): void {
  const row = Math.floor(centre / cols), col = centre % cols;
  const span = (): number => random.below(reach + 1);
  const left = Math.max(0, col - span()), right = Math.min(cols - 1, col + span());
  const top = Math.max(0, row - span()), bottom = Math.min(start.length / cols - 1, row + span());
  for (let line = top; line <= bottom; line++) {
    start.fill(EMPTY, line * cols + left, line * cols + right + 1);
  }
}

/** Frees the tiles that fit worst, since the right tile for a cleared cell is often among them. */
function clearMisfits(layout: Layout, start: Board, limit: number): void {
  for (let cell = 0; cell < start.length; cell++) {
    if (start[cell] === layout.board[cell] && layout.costAt(cell) > limit) start[cell] = EMPTY;
  }
}

/** Clears a few patches where the board is doubtful. */
export const clearPatches: Move = (layout, random) => {
  const start = layout.board.slice();
  const reach = 1 + random.below(MOST_REACH);
  for (let patches = 1 + random.below(3); patches > 0; patches--) {
    clearRectangle(start, layout.puzzle.cols, doubtfulCell(layout, random), reach, random);
  }
  clearMisfits(layout, start, MISFIT * (1 + 4 * random.next()));
  return { start, fixed: true, noise: noiseLevel(random) };
};

/** Keeps one segment and lets the frame float, which mends a picture assembled in the wrong place. */
export const keepSegment: Move = (layout, random) => {
  const { board } = layout;
  const first = layout.cells[random.below(layout.cells.length)];
  const most = random.next() < 0.5 ? board.length : 1 + random.below(board.length);
  const start = new Int32Array(board.length).fill(EMPTY);
  for (const cell of segmentAround(layout, first, trustLimit(random), most)) {
    start[cell] = board[cell];
  }
  const guide = guideFrom(layout, trustLimit(random));
  return { start, fixed: false, guide, noise: noiseLevel(random) };
};

/** The board moved down and across. What falls off wraps round, or is dropped. */
function shifted(layout: Layout, down: number, across: number, wrap: boolean): Board {
  const { rows, cols } = layout.puzzle;
  const start = new Int32Array(rows * cols).fill(EMPTY);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const toRow = (row + down + rows) % rows, toCol = (col + across + cols) % cols;
      if (wrap || (toRow === row + down && toCol === col + across)) {
        start[toRow * cols + toCol] = layout.board[row * cols + col];
      }
    }
  }
  return start;
}

/** Shifts the whole picture, which mends one that a stray tile pushed off its place. */
export const shiftPicture: Move = (layout, random) => {
  const { rows, cols } = layout.puzzle;
  const vertical = random.next() < 0.5;
  const span = vertical ? rows : cols;
  if (span === 1) return undefined;
  const distance = 1 + random.below(random.next() < 0.6 ? Math.min(2, span >> 1) : span >> 1);
  const shift = random.next() < 0.5 ? distance : -distance;
  const start = shifted(layout, vertical ? shift : 0, vertical ? 0 : shift, random.next() < 0.3);
  const guide = guideFrom(layout, trustLimit(random));
  return { start, fixed: true, guide, noise: noiseLevel(random) / 2 };
};

/** Moves a whole segment next to a side that wants one of its tiles. */
export const moveSegment: Move = (layout, random) => {
  const { board, puzzle: { rows, cols, neighbours, odds, turnBits } } = layout;
  const anchor = doubtfulCell(layout, random);
  let side = random.below(4);
  const rival = random.below(4);
  if (layout.costs[anchor * 4 + rival] > layout.costs[anchor * 4 + side]) side = rival;
  const target = neighbours[anchor * 4 + side];
  if (target === EMPTY || board[anchor] === EMPTY) return undefined;
  const rank = Math.floor(Math.min(odds.listLength, 6) * random.next() * random.next());
  const wanted = odds.candidates[(board[anchor] * 4 + side) * odds.listLength + rank];
  const source = layout.cells[wanted >> turnBits];
  if (board[target] === wanted) return undefined;
  const turn = (wanted - board[source]) & (1 << turnBits) - 1;

  const most = random.next() < 0.5 ? board.length : 1 + random.below(30);
  const segment = segmentAround(layout, source, trustLimit(random), most);
  const start = board.slice();
  for (const cell of segment) start[cell] = EMPTY;
  for (const cell of segment) {
    let down = Math.floor(cell / cols) - Math.floor(source / cols);
    let across = cell % cols - source % cols;
    for (let quarter = turn << 2 >> turnBits; quarter > 0; quarter--) {
      [down, across] = [across, -down];
    }
    const row = Math.floor(target / cols) + down, col = target % cols + across;
    if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
    const mask = (1 << turnBits) - 1;
    start[row * cols + col] = board[cell] & ~mask | board[cell] + turn & mask;
  }
  clearMisfits(layout, start, MISFIT * (1 + 4 * random.next()));
  if (random.next() < 0.5) {
    const before = start.slice();
    for (const cell of layout.differences(before)) {
      for (let at = cell * 4; at < cell * 4 + 4; at++) {
        const next = neighbours[at];
        if (next !== EMPTY && before[next] === board[next] && layout.costAt(next) > 3) {
          start[next] = EMPTY;
        }
      }
    }
  }
  const guide = guideFrom(layout, trustLimit(random));
  return { start, fixed: true, guide, noise: noiseLevel(random) / 2 };
};

/** Starts again from one tile. */
export const startAfresh: Move = (layout, random) => {
  const { tiles, turns } = layout.puzzle.odds.table;
  const start = new Int32Array(layout.board.length).fill(EMPTY);
  start[0] = random.below(tiles * turns);
  return { start, fixed: false, noise: noiseLevel(random) / 2 };
};
