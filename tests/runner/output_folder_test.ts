import assert from "node:assert/strict";
import { OutputFolder } from "../../runner/output_folder.ts";
import { readTree, tempFolder } from "../support/files.ts";

async function run(folder, files, { lasting = false, failed = [], close = true } = {}) {
  const output = await OutputFolder.open(folder.root, { lasting });
  for (const [path, text] of Object.entries(files)) await output.write(path, text, path);
  if (close) await output.close({}, new Set(failed));
}

function visible(folder) {
  return Object.fromEntries(
    Object.entries(readTree(folder.root)).filter(([path]) => !path.startsWith(".retile/"))
      .map(([path, bytes]) => [path, new TextDecoder().decode(bytes)]),
  );
}

Deno.test("a run replaces the last run's files, but not the user's or edited ones", async () => {
  using folder = tempFolder();
  await run(folder, { "kept": "1", "deep/gone": "1", "edited": "1" });
  folder.write("mine", "mine");
  folder.write("edited", "mine now");
  await run(folder, { kept: "2" });
  assert.deepEqual(visible(folder), { kept: "2", mine: "mine", edited: "mine now" });
  await assert.rejects(run(folder, { mine: "2" }), /was not written by retile/);
  await assert.rejects(run(folder, { edited: "2" }), /has been edited/);
  assert.equal(visible(folder).mine, "mine");
});

Deno.test("lasting runs add up, and lose only the files of an item that now fails", async () => {
  using folder = tempFolder();
  await run(folder, { a: "1", b: "1" }, { lasting: true });
  await run(folder, { c: "1" }, { lasting: true, failed: ["b"] });
  await run(folder, { d: "1" });
  assert.deepEqual(visible(folder), { a: "1", c: "1", d: "1" });
});

Deno.test("the files of a run that never ended are still known as retile's", async () => {
  using folder = tempFolder();
  await run(folder, { a: "1", b: "1" }, { close: false });
  await run(folder, { a: "2" });
  assert.deepEqual(Object.keys(readTree(folder.root)), [".retile/manifest.json", "a"]);
  assert.equal(visible(folder).a, "2");
});

Deno.test("no file is written outside the folder", async () => {
  using folder = tempFolder();
  await assert.rejects(run(folder, { "../a": "1" }), /outside the output folder/);
});
