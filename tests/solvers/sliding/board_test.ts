import assert from "node:assert/strict";
import { drawBoard, goalBoard, isSolved } from "../../../solvers/sliding/board.ts";
import { hammingDistance, manhattanDistance } from "../../../solvers/sliding/distances.ts";
import { parseBoard } from "../../../solvers/sliding/parse_board.ts";
import { randomBoard } from "../../../solvers/sliding/random_board.ts";
import { whyUnsolvable } from "../../../solvers/sliding/solvability.ts";
import { breadthFirst } from "./helpers.ts";

Deno.test("distances leave the blank out and follow the goal", () => {
  const board = parseBoard("8 1 3/4 0 2/7 6 5");
  assert.deepEqual([hammingDistance(board), manhattanDistance(board)], [5, 10]);
  assert.deepEqual([hammingDistance(board, board), manhattanDistance(board, board)], [0, 0]);
  assert.deepEqual([isSolved(board), isSolved(board, board)], [false, true]);
});

Deno.test("a board is drawn in aligned columns", () => {
  assert.equal(drawBoard(goalBoard({ rows: 2, cols: 6 })), " 1  2  3  4  5  6\n 7  8  9 10 11  .");
});

Deno.test("a goal of another size is refused", () => {
  assert.throws(() => isSolved(parseBoard("1 2/3 0"), parseBoard("1 2 3/4 5 0")), /2x2 .* 2x3/);
});

Deno.test("an unsolvable board comes with its reason", () => {
  assert.match(whyUnsolvable(parseBoard("2 1/3 0"))!, /odd number of swaps.*even number of steps/);
  assert.ok(whyUnsolvable(parseBoard("1 2 3 7/12 8 15 4/13 10 11 5/9 6 14 0")));
  assert.match(whyUnsolvable(parseBoard("2 3 1 0/"))!, /cannot pass each other/);
});

Deno.test("random boards are spread evenly over just the solvable ones", () => {
  const goal = parseBoard("3 0 1/5 2 4");
  const counts = new Map([...breadthFirst(goal).keys()].map((key) => [key, 0]));
  for (let index = 0; index < 360 * 30; index++) {
    const key = randomBoard(goal, { seed: 1, index, goal }).tiles.join();
    counts.set(key, counts.get(key)! + 1);
  }
  assert.equal(counts.size, 360);
  // With 359 degrees of freedom, an even spread exceeds 450 about once in a thousand seeds.
  assert.ok([...counts.values()].reduce((sum, count) => sum + (count - 30) ** 2 / 30, 0) < 450);
});
