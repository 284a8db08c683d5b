import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { chooseToRemove, findDamaged, listCache } from "../../runner/cache/cache_upkeep.ts";
import { readOutputs, tempFolder } from "../support/files.ts";
import { runToy } from "./fixtures/toy.ts";

const STAGES = { a: { use: "append" }, b: { use: "append", from: "a", suffix: "!", export: true } };
const read = (folder, path) => Deno.readTextFileSync(folder.path("out", path));

Deno.test("a task that loops past its timeout, or exits, fails only its own item", async () => {
  using folder = tempFolder();
  const stages = { ...STAGES, a: { use: "append", timeout: 5 } };
  const { log } = await runToy(folder, stages, { p: "spin", q: "exit", r: "x" }, { jobs: 2 });
  assert.deepEqual(log.tasks, { ran: 2, cached: 0, failed: 2, skipped: 2, pending: 0 });
  assert.match(log.failures[0].message, /longer than its timeout of 5 s/);
  assert.match(log.failures[1].message, /worker died: it exited with code 3/);
  assert.equal(read(folder, "b/r.txt"), "x!");
  assert.match((await runToy(folder, STAGES, { q: "exit" })).log.failures[0].message, /code 3/);
});

Deno.test("a touched input is a hit, and new bytes of the same size and time are not", async () => {
  using folder = tempFolder();
  const dated = (time) => ({ onStart: () => Deno.utimeSync(folder.path("in/p.txt"), time, time) });
  await runToy(folder, STAGES, { p: "x" }, dated(1000));
  assert.equal((await runToy(folder, STAGES, { p: "x" }, dated(2000))).log.tasks.ran, 0);
  await runToy(folder, STAGES, { p: "y" }, dated(2000));
  assert.equal(read(folder, "b/p.txt"), "y!");
});

Deno.test("an input that changes during a run never has the old result under its new bytes", async () => {
  using folder = tempFolder();
  await runToy(folder, STAGES, { p: "old" }, { onTask: () => folder.write("in/p.txt", "new") });
  assert.equal(read(folder, "b/p.txt"), "old!");
  await runToy(folder, STAGES, { p: "new" });
  assert.equal(read(folder, "b/p.txt"), "new!");
});

Deno.test("reordered keys and another number of jobs are a hit", async () => {
  using folder = tempFolder();
  await runToy(folder, STAGES, { p: "x" });
  const reordered = { b: { export: true, suffix: "!", from: "a", use: "append" }, a: STAGES.a };
  assert.equal((await runToy(folder, reordered, { p: "x" }, { jobs: 3 })).log.tasks.ran, 0);
});

Deno.test("after an input is removed or a stage fails, no old output or task passes as new", async () => {
  using folder = tempFolder();
  await runToy(folder, STAGES, { p: "x", q: "y", r: "z" });
  const { record } = await runToy(folder, STAGES, { p: "throw", r: "z" });
  assert.deepEqual(Object.keys(readOutputs(folder.path("out"))), [
    ".retile/manifest.json",
    "b/r.txt",
  ]);
  assert.deepEqual(Object.keys(record.files), ["b/r.txt"]);
});

Deno.test("two runs that share a cache are both right, with a clean-up beside them", async () => {
  using first = tempFolder();
  using second = tempFolder();
  const texts = Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`p${at}`, `${at % 7}`]));
  const cache = first.path("cache");
  let running = true;
  let removed = 0;
  const runs = Promise.all(
    [first, second].map((folder) => runToy(folder, STAGES, texts, { cache })),
  )
    .finally(() => running = false);
  while (running) {
    for (const { path } of chooseToRemove(await listCache(cache), { maxBytes: 0 })) {
      await Deno.remove(path).then(() => removed++);
    }
  }
  assert.deepEqual((await runs).flatMap(({ warnings }) => warnings), []);
  assert.ok(removed > 0);
  for (const folder of [first, second]) {
    for (const [name, text] of Object.entries(texts)) {
      assert.equal(read(folder, `b/${name}.txt`), `${text}!`);
    }
  }
});

Deno.test("after the disk has filled, the next run ends with a clean run's bytes", async () => {
  using clean = tempFolder();
  const texts = { p: "x", q: "y", r: "z" };
  await runToy(clean, STAGES, texts);
  const { writeFile } = Deno;
  for (const room of [0, 2, 5, 9, 13]) {
    using folder = tempFolder();
    let writes = 0;
    Deno.writeFile = async (path, bytes) => {
      const isFull = writes++ >= room;
      await writeFile(path, isFull ? bytes.subarray(0, 1) : bytes);
      if (isFull) throw new Error("No space left on device (os error 28)");
    };
    const { warnings } = await runToy(folder, STAGES, texts).finally(() =>
      Deno.writeFile = writeFile
    );
    assert.match(warnings.join(), /No space left/);
    await runToy(folder, STAGES, texts);
    assert.deepEqual(readOutputs(folder.path("out")), readOutputs(clean.path("out")));
  }
});

Deno.test("a clean-up goes by the last use, finds damage, and lists only retile's files", async () => {
  using folder = tempFolder();
  const cache = folder.path("cache");
  await runToy(folder, { append: {} }, { p: "x", q: "y" });
  for (const { path } of await listCache(cache)) Deno.utimeSync(path, 1000, 1000);
  await runToy(folder, { append: {} }, { p: "x" });
  const mine = ["v1/ab/notes.txt", "tables/big"].map((name) =>
    folder.write(`cache/${name}`, "mine")
  );
  const files = await listCache(cache);
  // Two results, the scans of the code, and the state of the last run.
  assert.equal(files.length, 4);
  const maxBytes = files.slice(1).reduce((sum, { bytes }) => sum + bytes, 0);
  assert.deepEqual(chooseToRemove(files, { unusedFor: 86_400_000 }), [files[0]]);
  assert.deepEqual(chooseToRemove(files, { maxBytes }), [files[0]]);
  assert.deepEqual(await findDamaged(files), []);
  Deno.truncateSync(files[0].path, 70);
  assert.deepEqual(await findDamaged(files), [files[0]]);
  assert.equal((await runToy(folder, { append: {} }, { p: "x" })).log.tasks.ran, 0);
  assert.ok(mine.every((path) => existsSync(path)));
});
