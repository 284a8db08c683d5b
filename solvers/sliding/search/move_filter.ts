/**
 * An automaton that stops a depth-first search from reaching a position twice by short detours
 * (Taylor and Korf, 1993). A run of moves is redundant if an earlier run, shorter or first in the
 * alphabet, has the same effect and needs no more room. Some shortest solution has no such run.
 */

import { DIRECTIONS } from "../puzzle.ts";

/** The automaton. It starts in state 0. */
export interface MoveFilter {
  /** The directions worth trying in each state, as a bit mask. */
  readonly allowed: Uint8Array;
  /** The state after a move, at `state * DIRECTIONS + direction`. */
  readonly next: Int32Array;
}

const filters = new Map<number, MoveFilter>();

/** The filter for redundant runs of up to `length` moves. Each further move triples its cost. */
export function moveFilter(length: number): MoveFilter {
  const filter = filters.get(length) ?? compile(findRedundantRuns(length));
  filters.set(length, filter);
  return filter;
}

/** How far the blank strays in each direction. */
type Reach = number[];

/** Runs are strings with a digit for each direction. */
function findRedundantRuns(length: number): Set<string> {
  const redundant = new Set<string>();
  const earlier = new Map<string, Reach[]>();
  const play = runPlayer(length);
  let runs = [""];
  for (let moves = 0; moves <= length; moves++) {
    const kept = new Set<string>();
    for (const run of runs) {
      const { effect, reach } = play(run);
      const rivals = earlier.get(effect) ?? [];
      if (rivals.some((rival) => rival.every((steps, side) => steps <= reach[side]))) {
        redundant.add(run);
      } else {
        earlier.set(effect, [...rivals, reach]);
        kept.add(run);
      }
    }
    if (moves === length) break;
    runs = [...kept].flatMap((run) => [run + "0", run + "1", run + "2", run + "3"])
      .filter((run) => kept.has(run.slice(1)));
  }
  return redundant;
}

/** Plays runs from the middle of a board so large that they never meet its edge. */
function runPlayer(length: number): (run: string) => { effect: string; reach: Reach } {
  const side = 2 * length + 1;
  const steps = [-side, side, -1, 1];
  const tiles = Uint16Array.from({ length: side * side }, (_, cell) => cell);
  return (run) => {
    let blank = length * side + length;
    const visited = [blank];
    const reach = [0, 0, 0, 0];
    const offsets = [0, 0, 0, 0];
    for (const digit of run) {
      const direction = Number(digit);
      const next = blank + steps[direction];
      [tiles[blank], tiles[next]] = [tiles[next], tiles[blank]];
      visited.push(blank = next);
      offsets[direction ^ 1]--;
      reach[direction] = Math.max(reach[direction], ++offsets[direction]);
    }
    const changes: number[] = [];
    for (const cell of visited.sort((first, second) => first - second)) {
      if (tiles[cell] !== cell) changes.push(cell, tiles[cell]);
      tiles[cell] = cell;
    }
    return { effect: String.fromCharCode(...changes), reach };
  };
}

/** A state is the longest end of the moves so far with which some redundant run begins. */
function compile(redundant: Set<string>): MoveFilter {
  const states = new Map<string, number>([["", 0]]);
  for (const run of redundant) {
    for (let end = 1; end < run.length; end++) {
      if (!states.has(run.slice(0, end))) states.set(run.slice(0, end), states.size);
    }
  }
  const allowed = new Uint8Array(states.size);
  const next = new Int32Array(states.size * DIRECTIONS);
  for (const [beginning, state] of states) {
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const run = beginning + direction;
      const ends = Array.from(run, (_, start) => run.slice(start));
      if (ends.some((end) => redundant.has(end))) continue;
      allowed[state] |= 1 << direction;
      next[state * DIRECTIONS + direction] = states.get(ends.find((end) => states.has(end)) ?? "")!;
    }
  }
  return { allowed, next };
}
