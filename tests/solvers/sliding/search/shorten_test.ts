import assert from "node:assert/strict";
import { Budget } from "../../../../solvers/sliding/budget.ts";
import { pathToMoves } from "../../../../solvers/sliding/moves.ts";
import { parseBoard } from "../../../../solvers/sliding/parse_board.ts";
import { toPuzzle } from "../../../../solvers/sliding/puzzle.ts";
import { shorten } from "../../../../solvers/sliding/search/shorten.ts";

Deno.test("the long way round a square becomes the short way, and a detour goes", () => {
  const puzzle = toPuzzle(parseBoard("1 2 3/4 5 6/7 0 8"));
  const elevenSteps = [4, 5, 8, 7, 4, 5, 8, 7, 4, 5, 8];
  for (const path of [elevenSteps, [6, 3, 6, 7, 8]]) {
    assert.equal(pathToMoves(puzzle, shorten(puzzle, path, 12, new Budget())), "L");
  }
});
