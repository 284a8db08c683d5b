/**
 * Solves a board of any size by completing an outer line and going on with the smaller board that
 * remains (Parberry, 1995). Beam searches fetch the tiles, and finish the board once it is small.
 */

import type { Budget } from "../budget.ts";
import { type Path, type Puzzle, stepsBetween } from "../puzzle.ts";
import { beamSearch } from "./beam.ts";
import { Disorder } from "./disorder.ts";
import { Errands } from "./errands.ts";
import { type Carry, placeLine } from "./place_line.ts";
import { Workbench } from "./workbench.ts";

/** On more cells than this, a beam for the whole board wastes more moves than it saves. */
const MAX_TIDY_CELLS = 100;

/** The rectangle of cells that are not locked yet. It always holds the blank's home. */
interface Region {
  top: number;
  left: number;
  rows: number;
  cols: number;
}

/** A solution to a solvable puzzle. With a `beamWidth` of 0 nothing is searched or spent. */
export function construct(puzzle: Puzzle, beamWidth: number, budget: Budget): Path {
  const bench = new Workbench(puzzle);
  const region: Region = { top: 0, left: 0, rows: puzzle.rows, cols: puzzle.cols };
  if (puzzle.rows === 1 || puzzle.cols === 1) bench.bringBlank([puzzle.blankHome]);
  while (!bench.tiles.every((tile, cell) => tile === cell)) {
    if (region.rows === 2 && region.cols === 2) {
      rotateHome(bench, cellsOf(region, puzzle));
      break;
    }
    if (beamWidth > 0 && region.rows * region.cols <= MAX_TIDY_CELLS) {
      tidy(bench, region, beamWidth, budget);
    }
    const { line, inward } = peel(bench, region);
    const carry = beamWidth > 0
      ? carryByBeam(bench, new Errands(bench, line, inward), beamWidth, budget)
      : undefined;
    placeLine(bench, line, inward, carry);
  }
  return bench.path;
}

function cellsOf({ top, left, rows, cols }: Region, puzzle: Puzzle): number[] {
  return Array.from(
    { length: rows * cols },
    (_, index) => (top + Math.floor(index / cols)) * puzzle.cols + left + index % cols,
  );
}

function tidy(bench: Workbench, region: Region, width: number, budget: Budget): void {
  const cells = cellsOf(region, bench.puzzle);
  const indexOf = new Uint16Array(bench.tiles.length);
  cells.forEach((cell, index) => indexOf[cell] = index);
  const part: Puzzle = {
    rows: region.rows,
    cols: region.cols,
    tiles: Uint16Array.from(cells, (cell) => indexOf[bench.tiles[cell]]),
    blankHome: indexOf[bench.puzzle.blankHome],
  };
  for (const index of beamSearch(part, new Disorder(part), width, budget)) bench.step(cells[index]);
}

/** Takes a short side off the region, the one further from the blank's home. */
function peel(bench: Workbench, region: Region): { line: number[]; inward: number } {
  const { cols, blankHome } = bench.puzzle;
  const [start, extent, home, stride] = region.rows >= region.cols
    ? ["top", "rows", Math.floor(blankHome / cols), cols] as const
    : ["left", "cols", blankHome % cols, 1] as const;
  const last = region[start] + region[extent] - 1;
  const atStart = home - region[start] >= last - home;
  const edge = { ...region, [start]: atStart ? region[start] : last, [extent]: 1 };
  const line = cellsOf(edge, bench.puzzle);
  const fromBlank = (cell: number): number => stepsBetween(cell, bench.blank, cols);
  if (fromBlank(line.at(-1)!) < fromBlank(line[0])) line.reverse();
  if (atStart) region[start]++;
  region[extent]--;
  return { line, inward: atStart ? stride : -stride };
}

function carryByBeam(bench: Workbench, errands: Errands, width: number, budget: Budget): Carry {
  return (tile, target) => {
    if (bench.cellOf[tile] === target) return;
    errands.assign(tile, target);
    const now = { ...bench.puzzle, tiles: bench.tiles };
    for (const cell of beamSearch(now, errands, width, budget)) bench.step(cell);
  };
}

/** The 12 positions of a 2×2 board form a ring: goes round it the shorter way. */
function rotateHome(
  bench: Workbench,
  [topLeft, topRight, bottomLeft, bottomRight]: number[],
): void {
  const ring = [topLeft, topRight, bottomRight, bottomLeft];
  const tiles = ring.map((cell) => bench.tiles[cell]);
  const start = ring.indexOf(bench.blank);
  let forward = 0;
  for (; forward < 12 && tiles.some((tile, index) => tile !== ring[index]); forward++) {
    const [blank, next] = [(start + forward) % 4, (start + forward + 1) % 4];
    [tiles[blank], tiles[next]] = [tiles[next], tiles[blank]];
  }
  const [moves, stride] = forward <= 6 ? [forward, 1] : [12 - forward, 3];
  for (let move = 1; move <= moves; move++) bench.step(ring[(start + move * stride) % 4]);
}
