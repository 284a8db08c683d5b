/**
 * Anytime weighted A* (Hansen and Zhou, 2007): a best-first search that leans towards the goal, goes
 * on after each solution, and drops whatever cannot beat the best one so far.
 */

import type { Budget } from "../budget.ts";
import type { Heuristic } from "../heuristics/heuristic.ts";
import { blankCell, DIRECTIONS, neighbourTable, type Path, type Puzzle } from "../puzzle.ts";
import type { Standing } from "../standing.ts";
import { placementHash } from "./placement_hash.ts";
import { StateSet } from "./state_set.ts";

/** A priority queue for small whole numbers. Among equals, the newest comes first. */
class BucketQueue {
  readonly #buckets: number[][] = [];
  /** The priority of the item that was popped last, or a lower one pushed since. */
  lowest = 0;

  push(item: number, priority: number): void {
    while (this.#buckets.length <= priority) this.#buckets.push([]);
    this.#buckets[priority].push(item);
    this.lowest = Math.min(this.lowest, priority);
  }

  pop(): number | undefined {
    while (this.#buckets[this.lowest]?.length === 0) this.lowest++;
    return this.#buckets[this.lowest]?.pop();
  }
}

/** Improves `standing` until its solution is proven optimal or `maxBytes` of memory are full. */
export function bestFirst(
  puzzle: Puzzle,
  heuristic: Heuristic,
  standing: Standing,
  maxBytes: number,
  budget: Budget,
): void {
  const neighbours = neighbourTable(puzzle);
  const states = new StateSet(puzzle.tiles.length, maxBytes);
  const queue = new BucketQueue();
  const tiles = puzzle.tiles.slice();
  const priority = (state: number): number =>
    2 * states.depths[state] + 3 * states.estimates[state];

  function reach(hash: number, parent: number, blank: number, estimate: number): void {
    const state = states.find(tiles, hash);
    const depth = parent < 0 ? 0 : states.depths[parent] + 1;
    if (states.depths[state] >= 0 && states.depths[state] <= depth) return;
    states.parents[state] = parent;
    states.depths[state] = depth;
    states.estimates[state] = estimate;
    states.blanks[state] = blank;
    if (estimate === 0) standing.offer(pathTo(states, state));
    else queue.push(state, priority(state));
  }

  function expand(state: number): void {
    const blank = states.blanks[state];
    tiles.set(states.tilesOf(state));
    heuristic.reset(tiles);
    for (const from of neighbours.subarray(blank * DIRECTIONS, (blank + 1) * DIRECTIONS)) {
      if (from < 0 || (state > 0 && from === states.blanks[states.parents[state]])) continue;
      budget.spend(1);
      const tile = tiles[from];
      const limit = standing.length - states.depths[state] - 2;
      const estimate = heuristic.slide(tile, from, blank, limit);
      if (estimate > limit) continue;
      heuristic.undo(tile, from, blank);
      const hash = states.hashes[state] ^ placementHash(tile, from) ^ placementHash(tile, blank);
      [tiles[blank], tiles[from]] = [tile, puzzle.blankHome];
      reach(hash, state, from, estimate);
      [tiles[blank], tiles[from]] = [puzzle.blankHome, tile];
    }
  }

  reach(0, -1, blankCell(puzzle), heuristic.reset(tiles));
  for (let state = queue.pop(); state !== undefined; state = queue.pop()) {
    const superseded = priority(state) !== queue.lowest;
    if (!superseded && states.depths[state] + states.estimates[state] < standing.length) {
      expand(state);
    }
  }
  standing.prove(standing.length);
}

function pathTo(states: StateSet, state: number): Path {
  const path: Path = [];
  for (; state > 0; state = states.parents[state]) path.push(states.blanks[state]);
  return path.reverse();
}
