import assert from "node:assert/strict";
import { pack } from "../../../platform/pure/pack.ts";
import { borrowPhotoThreads } from "../../../stages/input/borrow_photo_threads.ts";
import { picturesOf } from "../../../stages/input/picture_source.ts";
import { readPhotos } from "../../../stages/input/read_photos.ts";
import { photographed } from "../../support/found_cardboard.ts";
import { sample } from "../../support/pictures.ts";

const QUIET = { note() {}, progress() {} };

Deno.test("photos get threads only where cores are idle, and as far as memory allows", () => {
  const roomFor = (spare, megapixels, count = 9) =>
    borrowPhotoThreads({ spareCores: () => spare })
      .roomFor({ width: 1000, height: 1000 * megapixels }, count);
  assert.deepEqual([roomFor(0, 4), roomFor(1, 4), roomFor(7, 12), roomFor(7, 0.5)], [1, 2, 3, 1]);
  assert.ok(roomFor(7, 50) <= 1 && roomFor(7, 4, 2) === 1);
});

Deno.test("threads find the same pieces, and as surely tell that there are none", async () => {
  const { photos } = await photographed({ rows: 3, cols: 4 }, { piecesPerPhoto: 4 });
  using borrowed = borrowPhotoThreads({ spareCores: () => 1 });
  let running = 0, most = 0;
  const read = (...args) => {
    most = Math.max(most, ++running);
    return borrowed.read(...args).finally(() => running--);
  };
  const context = { ...QUIET, threads: { roomFor: () => 2, read } };
  const tiles = await readPhotos(picturesOf(photos), context, true);
  assert.deepEqual([tiles.found.pieces.length, most], [12, 2]);
  assert.deepEqual(pack(tiles), pack(await readPhotos(picturesOf(photos), QUIET, true)));

  const ordinary = await Promise.all(["coffee", "rocket"].map((name) => sample(name)));
  assert.equal(await readPhotos(picturesOf(ordinary), context, true), undefined);
});

Deno.test("a thread's failure is the puzzle's", async () => {
  const pictures = picturesOf(Array(3).fill(await sample("coffee")));
  const threads = { roomFor: () => 5, read: () => Promise.reject(new Error("its worker died")) };
  await assert.rejects(readPhotos(pictures, { ...QUIET, threads }), /its worker died/);
});
