import assert from "node:assert/strict";
import { encodeJpeg } from "../../image/codecs/resample.ts";
import { readTree, tempFolder } from "../support/files.ts";
import { meanDifference } from "../support/gifs.ts";
import { puzzleOf, readPicture, sample } from "../support/pictures.ts";
import { retile } from "../support/retile.ts";

Deno.test("good files are solved under any name, and each bad one is named with its cause", async () => {
  using folder = tempFolder();
  const original = await sample("coffee", 160, 160);
  const { png, picture } = await puzzleOf(original, 4, 4);
  const jpeg = await encodeJpeg(picture, 95);
  const good = { "IMG 1.JPG": jpeg, "пазл.png": png, "liar.jpg": png, "a.png": png, "a.jpg": jpeg };
  const bad = { "empty.png": "", "cut.jpg": jpeg.subarray(0, 4000), "text.png": "hello" };
  for (const [name, bytes] of Object.entries({ ...good, ...bad })) {
    folder.write(`Puzzle_4X4/${name}`, bytes);
  }
  const { code, stderr } = await retile(
    folder.root,
    "solve",
    "Puzzle_4X4",
    "-o",
    "out",
    "--jobs=1",
  );
  assert.equal(code, 1);
  for (const cause of [/empty\.png.*is empty/, /cut\.jpg.*cut off/, /text\.png.*not a picture/]) {
    assert.match(stderr, cause);
  }
  const written = Object.keys(readTree(folder.path("out"))).filter((name) => name.endsWith(".png"));
  assert.deepEqual(written, ["IMG 1.png", "a_jpg.png", "a_png.png", "liar.png", "пазл.png"]);
  for (const name of written) {
    assert.ok(meanDifference(await readPicture(folder.path("out", name)), original) < 4, name);
  }
});
