import assert from "node:assert/strict";
import { lab } from "../support/lab.ts";

Deno.test("a mixed heap is scored by its answer, as no reference can reach it", async () => {
  using folder = await lab(`
input: in
stages:
  mix: { grid: 2x2 }
  split: { from: mix }
  solve: { from: split, mixed: true }
  score: { from: solve }
`);
  const { failures, scores } = await folder.run();
  assert.deepEqual([failures, scores.puzzles.map(({ name }) => name)], [[], ["3x4"]]);
});
