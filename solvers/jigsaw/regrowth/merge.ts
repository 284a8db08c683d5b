/**
 * Partition crossover. Where two boards differ, the differences fall into patches that neither
 * touch nor trade tiles. Each patch can be judged alone, so a good change is kept even when the
 * same regrowth made a bad one elsewhere.
 */

import { EMPTY } from "../board.ts";
import type { Layout } from "./layout.ts";

/** Takes each patch of `child` into `parent` that costs less. */
export function merge(parent: Layout, child: Layout): void {
  const { neighbours, turnBits } = parent.puzzle;
  const differing = parent.differences(child.board);
  const unvisited = new Uint8Array(parent.board.length);
  for (const cell of differing) unvisited[cell] = 1;
  for (const first of differing) {
    if (!unvisited[first]) continue;
    const patch: number[] = [];
    const visit = (cell: number): void => {
      if (cell === EMPTY || !unvisited[cell]) return;
      unvisited[cell] = 0;
      patch.push(cell);
    };
    visit(first);
    let change = 0;
    for (const cell of patch) {
      if (child.board[cell] !== EMPTY) visit(parent.cells[child.board[cell] >> turnBits]);
      if (parent.board[cell] !== EMPTY) visit(child.cells[parent.board[cell] >> turnBits]);
      for (let at = cell * 4; at < cell * 4 + 4; at++) {
        const next = neighbours[at];
        const shared = next !== EMPTY && parent.board[next] !== child.board[next];
        change += (child.costs[at] - parent.costs[at]) * (shared ? 0.5 : 1);
        visit(next);
      }
    }
    if (change < 0) parent.take(child.board, patch);
  }
}
