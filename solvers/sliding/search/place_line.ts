/** Completes one outer row or column of the unsolved part of a board, as a person would. */

import { DIRECTIONS } from "../puzzle.ts";
import type { Workbench } from "./workbench.ts";

/** Takes a tile to a cell, or part of the way, more cleverly than by plain nudges. */
export type Carry = (tile: number, target: number) => void;

/**
 * Brings home and locks the tiles of `line`, at least two cells in a row. Adding `inward` to a cell
 * steps away from the edge; there must be two free lines that way.
 */
export function placeLine(
  bench: Workbench,
  line: readonly number[],
  inward: number,
  carry?: Carry,
): void {
  for (const home of line.slice(0, -2)) {
    carry?.(home, home);
    while (bench.cellOf[home] !== home) bench.nudge(home, home);
    bench.locked[home] = 1;
  }
  const pair = line.slice(-2);
  if (pair.some((home) => bench.cellOf[home] !== home)) {
    const window = [0, 1, 2].flatMap((depth) => pair.map((home) => home + depth * inward));
    carry?.(pair[0], pair[1]);
    gather(bench, pair, window);
    for (const cell of arrange(bench, pair, window)) bench.step(cell);
  }
  for (const home of pair) bench.locked[home] = 1;
}

/** The last two tiles cannot go in one at a time: first both, and the blank, enter a 3×2 window. */
function gather(bench: Workbench, [first, corner]: number[], window: number[]): void {
  while (bench.cellOf[first] !== corner) bench.nudge(first, corner);
  bench.locked[corner] = 1;
  while (!window.includes(bench.cellOf[corner])) bench.nudge(corner, first);
  bench.bringBlank(window, bench.cellOf[corner]);
  bench.locked[corner] = 0;
}

interface Arrangement {
  readonly blank: number;
  readonly cells: number[];
  readonly path: number[];
}

/** The shortest way to bring the pair home within the window, which has just 120 arrangements. */
function arrange(bench: Workbench, pair: number[], window: number[]): number[] {
  const queue: Arrangement[] = [
    { blank: bench.blank, cells: pair.map((tile) => bench.cellOf[tile]), path: [] },
  ];
  const seen = new Set<string>();
  for (const { blank, cells, path } of queue) {
    if (cells.every((cell, index) => cell === pair[index])) return path;
    for (const next of bench.neighbours.subarray(blank * DIRECTIONS, (blank + 1) * DIRECTIONS)) {
      const moved = cells.map((cell) => cell === next ? blank : cell);
      const key = `${next},${moved}`;
      if (!window.includes(next) || seen.has(key)) continue;
      seen.add(key);
      queue.push({ blank: next, cells: moved, path: [...path, next] });
    }
  }
  throw new Error("The last two tiles of a line cannot be placed.");
}
