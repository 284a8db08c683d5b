/** A puzzle with more tiles than the viewer solves. */

import assert from "node:assert/strict";
import { decodePicture } from "../../image/codecs/decode_picture.ts";
import { toRgba } from "../../image/raster.ts";
import { CHROMIUM, launchBrowser } from "../support/browser.ts";
import { tempFolder } from "../support/files.ts";
import { puzzleOf, sample } from "../support/pictures.ts";
import { runIn, serve } from "./support.ts";

const AS_GIVEN = `import { defineStage, SOLUTION, TILES, z } from "@retile/retile/extend";
export default defineStage({
  summary: "Leaves the tiles where they are.", module: import.meta.url, params: z.object({}),
  inputs: { tiles: { types: [TILES] } }, outputs: { solution: SOLUTION },
  run({ tiles: { rows, cols, width, height } }) {
    const order = [...Array(rows * cols).keys()];
    const turns = order.map(() => 0);
    return { solution: { rows, cols, tile: { width, height }, order, turns, confidence: 0 } };
  },
});`;

Deno.test("a puzzle of over 10,000 tiles", async (test) => {
  using folder = tempFolder();
  const { png, answer: placement } = await puzzleOf(await sample("coffee", 202, 200), 100, 101);
  folder.write("in/a.png", png);
  folder.write("originals/a.png", png);
  const solve = { use: folder.write("as_given.ts", AS_GIVEN), from: "split" };
  await runIn(folder, { split: { tile: 2, detect: false }, solve });
  await using viewer = await serve(folder.path("out"));
  const id = viewer.idOf("a");

  await test.step("is not solved here, and the refusal names the limit", async () => {
    const responses = [
      await fetch(`${viewer.url}api/uploads?grid=100x101`, { method: "POST", body: png }),
    ];
    for (const action of ["solve", "replay", "seam"]) {
      const edit = { placement, seam: { cell: 0, side: "right" } };
      responses.push(await viewer.ask(`api/puzzles/${id}/${action}?node=solve`, edit));
    }
    for (const response of responses) {
      assert.equal(response.status, 422);
      assert.match(await response.text(), /It has 10,100 tiles, and the viewer .* up to 10,000\./);
    }
  });

  const fn = async () => {
    await using browser = await launchBrowser();
    const page = await browser.newPage();
    await page.goto(`${viewer.url}#/edit/${id}`);
    const canvas = page.locator(".stage canvas.drawn");
    await canvas.waitFor();
    const shown = async () => {
      const url = await canvas.evaluate((canvas) => canvas.toDataURL());
      return toRgba(await decodePicture(Uint8Array.fromBase64(url.split(",")[1]))).pixels;
    };
    const before = await shown();
    await page.locator(".stage .frame").focus();
    for (const key of ["ArrowDown", "t", "Space", "ArrowRight", "ArrowDown", "Space"]) {
      await page.keyboard.press(key);
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Download PNG" }).click(),
    ]);
    const saved = toRgba(await decodePicture(await Deno.readFile(await file.path()))).pixels;
    assert.ok(saved.some((value, at) => value !== before[at]));
    assert.deepEqual(await shown(), saved);
  };
  await test.step({ name: "is drawn as it is edited", ignore: !CHROMIUM, fn });
});
