import assert from "node:assert/strict";
import { chooseViews, TABLE_SETS } from "../../../../solvers/sliding/tables/partitions.ts";

Deno.test("on every board and goal, the groups hold each tile once and are not too large", () => {
  for (let rows = 2; rows <= 12; rows++) {
    for (let cols = 2; rows * cols <= 25; cols++) {
      const cells = rows * cols;
      for (let blankHome = 0; blankHome < cells; blankHome++) {
        const puzzle = { rows, cols, blankHome, tiles: new Uint16Array(cells) };
        for (const view of TABLE_SETS.flatMap((set) => chooseViews(puzzle, set))) {
          const sizes = view.groups.map((mask) => mask.toString(2).replaceAll("0", "").length);
          assert.ok(Math.max(...sizes) <= (cells <= 16 ? 8 : 6));
          assert.equal(sizes.reduce((sum, size) => sum + size), cells - 1);
          assert.equal(
            view.groups.reduce((all, mask) => all | mask, 1 << view.blankHome),
            2 ** cells - 1,
          );
        }
      }
    }
  }
});
