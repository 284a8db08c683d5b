import assert from "node:assert/strict";
import { encodePng } from "../../../image/codecs/encode_png.ts";
import { uprightPlacement } from "../../../puzzle/placement.ts";
import { cutTiles } from "../../../puzzle/tile_set.ts";
import { CREDIT_PARAMS } from "../../../stages/score/credit_params.ts";
import { scoreByReference } from "../../../stages/score/score_by_reference.ts";
import { sample } from "../../support/pictures.ts";

Deno.test("a score is used again only for the same placement, tiles, reference and options", async () => {
  const grid = { rows: 2, cols: 2 }, options = CREDIT_PARAMS.parse({});
  const [coffee, rocket] = await Promise.all(
    ["coffee", "rocket"].map((name) => sample(name, 48, 48)),
  );
  const solution = uprightPlacement(grid, [1, 0, 2, 3]);
  const given = { solution, tiles: cutTiles(coffee, grid), reference: await encodePng(coffee) };
  const scoreOf = (change, more) =>
    scoreByReference({ ...given, ...change }, { ...options, ...more });

  const first = await scoreOf();
  assert.deepEqual([first.score.direct, first.score.credit.accuracy, first.notes], [0.5, 0.8, []]);
  assert.equal(await scoreOf({ solution: { ...solution, confidence: 0.1 } }), first);
  assert.equal((await scoreOf({ solution: uprightPlacement(grid, [0, 1, 2, 3]) })).score.direct, 1);
  assert.equal((await scoreOf({}, { partial_credit: 0 })).score.credit.accuracy, 0.5);
  for (
    const change of [{ reference: await encodePng(rocket) }, { tiles: cutTiles(rocket, grid) }]
  ) {
    assert.match((await scoreOf(change)).notes[0], /the score is doubtful/);
  }
});
