/** One pass of iterative-deepening A* (Korf, 1985), plain or weighted. */

import type { Budget } from "../budget.ts";
import type { Heuristic } from "../heuristics/heuristic.ts";
import { blankCell, DIRECTIONS, neighbourTable, type Path, type Puzzle } from "../puzzle.ts";
import { type MoveFilter, moveFilter } from "./move_filter.ts";

/** Nodes between two looks at the budget. */
const BATCH = 4096;

/** Up and down, as a mask. They are first in the move filter's alphabet, so it keeps them too. */
const VERTICAL = 0b0011;

/** A finer filter takes longer to make than most searches, so only long ones get it. */
function filterAfter(nodes: number): MoveFilter {
  return moveFilter(nodes < 1e4 ? 2 : nodes < 1e7 ? 8 : 10);
}

/** What one pass looks for. */
export interface Pass {
  readonly bound: number;
  /** 1 or more. The greater, the more the search trusts its heuristic and the sooner it succeeds. */
  readonly weight: number;
  /** Other work to do whenever the pass pauses. */
  readonly meanwhile?: () => void;
}

/**
 * Looks for a solution of at most `weight × bound` moves, to a puzzle that is not solved yet. If
 * none is returned, the shortest solution is proven longer than `bound`.
 */
export function searchWithin(
  puzzle: Puzzle,
  heuristic: Heuristic,
  pass: Pass,
  budget: Budget,
): Path | undefined {
  const walk = new Walk(puzzle, heuristic, pass, filterAfter(budget.nodes));
  for (;;) {
    const nodes = walk.run(Math.min(BATCH, budget.remaining));
    if (walk.finished) {
      budget.settle(nodes);
      return walk.solution;
    }
    budget.spend(nodes);
    pass.meanwhile?.();
  }
}

function isOwnMirror({ rows, cols, tiles, blankHome }: Puzzle): boolean {
  const mirror = (cell: number): number => cell % cols * cols + Math.floor(cell / cols);
  return rows === cols && mirror(blankHome) === blankHome &&
    tiles.every((tile, cell) => tiles[mirror(cell)] === mirror(tile));
}

/** A depth-first walk that can pause. Its stack is explicit, as large boards go deep. */
class Walk {
  finished = false;
  solution: Path | undefined;
  readonly #heuristic: Heuristic;
  readonly #filter: MoveFilter;
  readonly #tiles: Uint16Array;
  readonly #neighbours: Int32Array;
  /** The directions that stay on the board from each cell, as a bit mask. */
  readonly #open: Uint8Array;
  // For each depth: the largest estimate allowed after one more move, the blank's cell, the
  // filter's state and the directions not tried yet.
  readonly #limits: Int32Array;
  readonly #blanks: Int32Array;
  readonly #states: Int32Array;
  readonly #untried: Uint8Array;
  #depth = 0;

  constructor(
    puzzle: Puzzle,
    heuristic: Heuristic,
    { bound, weight }: Pass,
    filter: MoveFilter,
  ) {
    const depths = Math.floor(bound * weight) + 2;
    this.#heuristic = heuristic;
    this.#filter = filter;
    this.#tiles = puzzle.tiles.slice();
    this.#neighbours = neighbourTable(puzzle);
    this.#open = new Uint8Array(puzzle.tiles.length);
    this.#neighbours.forEach((cell, at) => {
      if (cell >= 0) this.#open[Math.floor(at / DIRECTIONS)] |= 1 << at % DIRECTIONS;
    });
    this.#limits = new Int32Array(depths).map((_, depth) =>
      Math.floor(bound - (depth + 1) / weight)
    );
    this.#blanks = new Int32Array(depths);
    this.#states = new Int32Array(depths);
    this.#untried = new Uint8Array(depths);
    this.#blanks[0] = blankCell(puzzle);
    // The solutions to a board that is its own mirror image come in pairs, one starting vertically.
    this.#untried[0] = this.#open[this.#blanks[0]] & (isOwnMirror(puzzle) ? VERTICAL : ~0);
    heuristic.reset(puzzle.tiles);
  }

  /** Generates up to `maxNodes` more nodes, and returns how many it did. */
  run(maxNodes: number): number {
    const [heuristic, tiles, blanks] = [this.#heuristic, this.#tiles, this.#blanks];
    const [states, untried] = [this.#states, this.#untried];
    const { allowed, next } = this.#filter;
    let depth = this.#depth;
    let nodes = 0;
    while (nodes < maxNodes) {
      const blank = blanks[depth];
      const directions = untried[depth];
      if (directions === 0) {
        if (depth === 0) return this.#finish(undefined, nodes);
        const to = blanks[--depth];
        heuristic.undo(tiles[blank] = tiles[to], blank, to);
        continue;
      }
      const direction = 31 - Math.clz32(directions);
      untried[depth] = directions ^ (1 << direction);
      const from = this.#neighbours[blank * DIRECTIONS + direction];
      const limit = this.#limits[depth];
      const estimate = heuristic.slide(tiles[from], from, blank, limit);
      nodes++;
      if (estimate > limit) continue;
      const state = next[states[depth++] * DIRECTIONS + direction];
      tiles[blank] = tiles[from];
      blanks[depth] = from;
      states[depth] = state;
      untried[depth] = this.#open[from] & allowed[state];
      if (estimate === 0) return this.#finish([...blanks.subarray(1, depth + 1)], nodes);
    }
    this.#depth = depth;
    return nodes;
  }

  #finish(solution: Path | undefined, nodes: number): number {
    this.finished = true;
    this.solution = solution;
    return nodes;
  }
}
