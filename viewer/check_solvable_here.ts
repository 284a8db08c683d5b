/** Keeps the viewer from starting work that would hold its page for minutes. */

import { Refusal } from "./refusal.ts";

/** Larger puzzles are shown and edited, but only the command solves them: it has all the cores. */
export const MAX_SOLVED_TILES = 10_000;

/**
 * `task` is what the viewer was asked to do, such as "solves", and `fix` what to do instead.
 *
 * @throws {Refusal} if there are too many tiles.
 */
export function checkSolvableHere(tiles: number, task: string, fix: string): void {
  if (tiles <= MAX_SOLVED_TILES) return;
  const [count, most] = [tiles, MAX_SOLVED_TILES].map((number) => number.toLocaleString("en"));
  throw new Refusal(422, `It has ${count} tiles, and the viewer ${task} up to ${most}. ${fix}.`);
}
