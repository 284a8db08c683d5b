import assert from "node:assert/strict";
import { chain, quarterTurns, scaling, translation } from "../../../image/geometry/affine.ts";
import { sampleAt, warp } from "../../../image/geometry/warp.ts";
import { toRgba, turnRaster } from "../../../image/raster.ts";
import { greyRaster, sample } from "../../support/pictures.ts";

function valueAt(x, y) {
  const into = new Float32Array(1);
  sampleAt(greyRaster([[0, 100], [40, 220]]), x, y, into);
  return into[0];
}

Deno.test("a sample is a pixel's value at its centre, and a blend between centres", () => {
  assert.deepEqual([valueAt(1.5, 0.5), valueAt(0.75, 0.5), valueAt(1, 1)], [100, 25, 90]);
});

Deno.test("the outermost pixels go on for ever", () => {
  assert.deepEqual([valueAt(-9, -9), valueAt(9, 9), valueAt(9, 1)], [0, 220, 160]);
});

Deno.test("a warp by a quarter turn moves the pixels and changes none", async () => {
  const picture = await sample("coffee", 7, 5);
  const turned = warp(picture, chain(quarterTurns(1), translation(5, 0)), { width: 5, height: 7 });
  assert.deepEqual(turned.pixels, turnRaster(picture, 1).pixels);
});

Deno.test("a warp gives RGB pixels the same values with and without an alpha channel", async () => {
  const picture = await sample("coffee", 30, 20), map = [0.9, 0.5, -0.4, 1.1, 3.3, -6.2];
  const [rgb, rgba] = [picture, toRgba(picture)].map((each) => warp(each, map, picture).pixels);
  assert.deepEqual(rgb, rgba.filter((_, at) => at % 4 < 3));
});

Deno.test("a warp that shrinks takes the mean of the pixels", () => {
  const dot = greyRaster([[180, 0, 0], [0, 0, 0], [0, 0, 0]]);
  assert.deepEqual([...warp(dot, scaling(1 / 3), { width: 1, height: 1 }).pixels], [20]);
});
