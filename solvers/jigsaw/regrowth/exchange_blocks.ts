/**
 * Lets two blocks that lie side by side change places.
 *
 * Sky and water are made of bands that fit each other almost anywhere, so a band easily ends up
 * slid along its length. No single tile then wants to move, but three cuts across the band mend it.
 */

import type { Random } from "../../random.ts";
import { BOTTOM, RIGHT } from "../../seams/seam_table.ts";
import { EMPTY } from "../board.ts";
import { type Layout, seamCost } from "./layout.ts";
import type { Edits, Ruin } from "./ruin.ts";

/** How far from the starting cell the cuts and the band's edges may lie. */
const REACH = 16;
const DEPTH = 8;
const CUT_NOISE = 4;
/** An exchange that costs more than this is not worth polishing. */
const TOLERANCE = 10;

/** A board seen as lines that run towards `side`: its rows for RIGHT, its columns for BOTTOM. */
class Lines {
  readonly count: number;
  readonly length: number;
  readonly #layout: Layout;
  readonly #side: number;
  steps = 0;

  constructor(layout: Layout, side: number) {
    const { rows, cols } = layout.puzzle;
    [this.count, this.length] = side === RIGHT ? [rows, cols] : [cols, rows];
    this.#layout = layout;
    this.#side = side;
  }

  cellAt(line: number, place: number): number {
    return this.#side === RIGHT ? line * this.length + place : place * this.count + line;
  }

  poseAt(line: number, place: number): number {
    const inside = line >= 0 && line < this.count && place >= 0 && place < this.length;
    return inside ? this.#layout.board[this.cellAt(line, place)] : EMPTY;
  }

  /** The cost of joining what lies before one cut of a line to what lies after another. */
  join(line: number, before: number, after: number): number {
    this.steps++;
    const { odds } = this.#layout.puzzle;
    return seamCost(odds, this.poseAt(line, before - 1), this.#side, this.poseAt(line, after));
  }

  /** The cost of a tile of one line lying over a tile of the next. */
  stack(line: number, place: number, nextPlace: number): number {
    this.steps++;
    const { odds } = this.#layout.puzzle;
    return seamCost(
      odds,
      this.poseAt(line, place),
      this.#side ^ BOTTOM,
      this.poseAt(line + 1, nextPlace),
    );
  }
}

/** Three cuts in rising order. The blocks between them change places. */
type Cuts = readonly [number, number, number];

/** Where the tile that ends up at `place` comes from. */
function sourceOf([first, middle, last]: Cuts, place: number): number {
  return first + (place - first + middle - first) % (last - first);
}

/** The best cuts for a few lines, one of them at `cut`. */
function chooseCuts(
  lines: Lines,
  band: readonly number[],
  cut: number,
  random: Random,
): Cuts | undefined {
  const places = [0];
  for (
    let place = Math.max(1, cut - REACH);
    place <= cut + REACH && place < lines.length;
    place++
  ) {
    places.push(place);
  }
  places.push(lines.length);
  const join = (before: number, after: number): number => {
    let sum = 0;
    for (const line of band) sum += lines.join(line, before, after);
    return sum;
  };
  const now = places.map((place) => join(place, place));
  const leaving = places.map((place, at) => join(cut, place) - now[at]);
  const arriving = places.map((place, at) => join(place, cut) - now[at]);
  let best: Cuts | undefined;
  let least = Infinity;
  // The new joins lead from the given cut to a second, from that to a third, and back.
  const seconds = [...places.keys()].sort((a, b) => leaving[a] - leaving[b]).slice(0, 5);
  for (const second of seconds) {
    for (let third = 0; third < places.length; third++) {
      const [b, c] = [places[second], places[third]];
      if (Number(cut < b) + Number(b < c) + Number(c < cut) !== 2) continue;
      const change = leaving[second] + join(b, c) + arriving[third] + CUT_NOISE * random.next();
      if (change < least) {
        [least, best] = [
          change,
          [cut, b, c].sort((x, y) => x - y) as unknown as Cuts,
        ];
      }
    }
  }
  return best;
}

/** How far from `line` in one direction the exchange should reach, and what that part costs. */
function chooseEdge(
  lines: Lines,
  cuts: Cuts,
  line: number,
  step: 1 | -1,
): { edge: number; change: number } {
  const [first, middle, last] = cuts;
  let best = { edge: line, change: Infinity };
  let inner = 0;
  for (
    let edge = line;
    edge >= 0 && edge < lines.count && Math.abs(edge - line) <= DEPTH;
    edge += step
  ) {
    // The starting line is counted in one of the two directions.
    if (edge !== line || step > 0) {
      inner += lines.join(edge, first, middle) + lines.join(edge, middle, last) +
        lines.join(edge, last, first);
      for (const cut of cuts) inner -= lines.join(edge, cut, cut);
    }
    let change = inner;
    for (let place = first; place < last; place++) {
      const source = sourceOf(cuts, place);
      change += step > 0
        ? lines.stack(edge, source, place) - lines.stack(edge, place, place)
        : lines.stack(edge - 1, place, source) - lines.stack(edge - 1, place, place);
    }
    if (change < best.change) best = { edge, change };
  }
  return best;
}

/** The best exchange that cuts one side of `cell`, if there is a promising one. */
export function exchangeBlocksAt(
  layout: Layout,
  cell: number,
  side: number,
  random: Random,
): Ruin {
  const { cols } = layout.puzzle;
  const lines = new Lines(layout, side & BOTTOM);
  const [row, col] = [Math.floor(cell / cols), cell % cols];
  const [line, place] = side & BOTTOM ? [col, row] : [row, col];
  const band = [line - random.below(2), line, line + random.below(2)]
    .filter((each, at, all) => each >= 0 && each < lines.count && all.indexOf(each) === at);
  const cuts = chooseCuts(lines, band, side <= BOTTOM ? place + 1 : place, random);
  if (!cuts) return { steps: lines.steps / 3 };
  const [from, to] = ([-1, 1] as const).map((step) => chooseEdge(lines, cuts, line, step));
  if (from.change + to.change > TOLERANCE) return { steps: lines.steps / 3 };
  const edits: Edits = [];
  for (let each = from.edge; each <= to.edge; each++) {
    for (let at = cuts[0]; at < cuts[2]; at++) {
      edits.push(lines.cellAt(each, at), lines.poseAt(each, sourceOf(cuts, at)));
    }
  }
  return { edits, steps: lines.steps / 3 };
}
