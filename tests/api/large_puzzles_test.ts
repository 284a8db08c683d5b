import assert from "node:assert/strict";
import { encodePng } from "../../image/codecs/encode_png.ts";
import { createRaster } from "../../image/raster.ts";
import { puzzleOf, sample } from "../support/pictures.ts";
import { solveFiles, solveOne } from "../support/solve_files.ts";

async function refusalOf(side, options) {
  const png = await encodePng(createRaster(2 * side, 2 * side, 3));
  const { failures } = await solveFiles({ "p.png": png }, { tile: 2, ...options });
  assert.equal(failures.length, 1);
  return failures[0].message;
}

Deno.test("a cost or a search that needs every pair refuses a large puzzle, and names the fix", async () => {
  assert.match(
    await refusalOf(101, { set: ["solve.cost=mgc"] }),
    /10201 tiles, and the mgc cost takes at most 10000, .* Use --method auto/,
  );
  assert.match(
    await refusalOf(101, { set: ["solve.search=genetic"] }),
    /the genetic search takes at most 10000/,
  );
  assert.match(
    await refusalOf(71, { set: ["solve.cost=mgc"], rotations: true }),
    /at most 5000 with --rotations/,
  );
  assert.match(await refusalOf(112, { rotations: true }), /limit with --rotations is 12500/);
});

Deno.test("a puzzle of 1,536 tiles tells its progress, and is solved alike by one job and three", async () => {
  const { png, answer } = await puzzleOf(await sample("chelsea"), 32, 48);
  const told = new Set();
  const onProgress = ({ doing }) => void told.add(JSON.stringify(doing));
  const one = await solveOne({ "p.png": png }, { tile: 7, jobs: 1, onProgress });
  const three = await solveOne({ "p.png": png }, { tile: 7, jobs: 3 });
  assert.deepEqual([three.order, three.confidence], [one.order, one.confidence]);
  assert.ok(one.order.filter((tile, cell) => tile === answer.order[cell]).length > 0.95 * 1536);
  assert.match([...told].join(), /reading sides, \d+%/);
});
