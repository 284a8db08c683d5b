/** The assignment problem where each row has a few columns to choose from, by Dijkstra's paths. */

import { MinHeap } from "../lookup/min_heap.ts";

/** A column that a row may take. */
export interface Choice {
  readonly column: number;
  readonly cost: number;
}

/**
 * Gives each row one of its choices, and no column twice, at the least total cost. A row may go
 * without, at just over the cost of its dearest choice; its column is then −1.
 */
export function assignSparsely(rows: readonly (readonly Choice[])[], columns: number): Int32Array {
  // Going without is a column of the row's own, which also keeps every path short.
  const choicesOf = rows.map((choices, row) => [
    ...choices,
    { column: columns + row, cost: Math.max(0, ...choices.map(({ cost }) => cost)) + 1 },
  ]);
  const all = columns + rows.length;
  const columnOf = new Int32Array(rows.length).fill(-1);
  const rowOf = new Int32Array(all).fill(-1);
  const prices = new Float64Array(all);
  const distances = new Float64Array(all).fill(Infinity);
  const reachedFrom = new Int32Array(all);
  const settled = new Uint8Array(all);

  for (let newRow = 0; newRow < rows.length; newRow++) {
    const open = new MinHeap();
    const reached: number[] = [];
    let nearest = -1;
    for (let row = newRow; row !== -1; row = rowOf[nearest]) {
      const held = choicesOf[row].find(({ column }) => column === nearest);
      const base = held ? distances[nearest] - held.cost + prices[nearest] : 0;
      for (const { column, cost } of choicesOf[row]) {
        const distance = base + cost - prices[column];
        if (settled[column] || distance >= distances[column]) continue;
        if (distances[column] === Infinity) reached.push(column);
        distances[column] = distance;
        reachedFrom[column] = row;
        open.push(column, distance);
      }
      do nearest = open.pop(); while (settled[nearest]);
      settled[nearest] = 1;
    }
    const length = distances[nearest];
    for (const column of reached) {
      if (settled[column]) prices[column] += distances[column] - length;
      distances[column] = Infinity;
      settled[column] = 0;
    }
    for (let column = nearest; column !== -1;) {
      const row = rowOf[column] = reachedFrom[column];
      [columnOf[row], column] = [column, columnOf[row]];
    }
  }
  return columnOf.map((column) => column < columns ? column : -1);
}
