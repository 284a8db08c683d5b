import assert from "node:assert/strict";
import { mock } from "node:test";
import { entryPaths } from "../../runner/cache/cache.ts";
import { documentOfObject } from "../../runner/config/pipeline_document.ts";
import { runGraph } from "../../runner/execute/run_graph.ts";
import { buildGraph } from "../../runner/graph/build_graph.ts";
import { readJson, readOutputs, tempFolder } from "../support/files.ts";
import { TOY_CATALOG } from "./fixtures/toy.ts";

/** Its `run` leaves the input files alone. `isRepeat` says whether that skipped the tasks. */
function project(texts = { one: "x", two: "y", three: "skip" }) {
  const folder = tempFolder();
  const items = Object.entries(texts)
    .map(([name, text]) => ({ name, group: "", folders: [], path: folder.write(name, text) }));
  let reports = 0;
  const report = (rows) => {
    reports++;
    return { data: rows.length, files: { "count.txt": `${rows.length}` } };
  };
  const stages = { ...TOY_CATALOG.stages, count: { ...TOY_CATALOG.stages.append, report } };
  async function run({ suffix = "!", only = items.length, ...options } = {}) {
    const nodes = { append: { suffix }, count: { from: "append", export: true } };
    const pipeline = { input: "unused", output: folder.path("out"), stages: nodes };
    const graph = buildGraph(documentOfObject(pipeline), { ...TOY_CATALOG, stages });
    const before = reports, cache = folder.path("cache");
    const result = await runGraph(graph, items.slice(0, only), { jobs: 1, cache, ...options });
    return { ...result, isRepeat: reports === before };
  }
  return { ...folder, run, read: (path) => Deno.readTextFileSync(folder.path(path)) };
}

/** Writes other bytes of the same size, and puts the time of modification back. */
function editStealthily(path, text) {
  const { atime, mtime } = Deno.statSync(path);
  Deno.writeTextFileSync(path, text);
  Deno.utimeSync(path, atime, mtime);
}

Deno.test("a run that is up to date gives the record, log and files of one that checks each task", async () => {
  using toy = project();
  await toy.run();
  const files = readOutputs(toy.path("out")), heard = [];
  const repeat = await toy.run({ onTask: (task) => heard.push(task) });
  const saved = readJson(toy.path("out/.retile/run.json"));
  assert.deepEqual(readOutputs(toy.path("out")), files);
  assert.ok(repeat.isRepeat && (await toy.run()).isRepeat);
  const full = await toy.run({ collect: [] });
  assert.ok(!full.isRepeat);

  const timeless = (record) => JSON.parse(JSON.stringify({ ...record, started: 0, seconds: 0 }));
  assert.deepEqual(timeless(saved), timeless(full.record));
  assert.equal(saved.started, repeat.record.started);
  assert.deepEqual(heard, saved.tasks);
  for (const part of ["tasks", "nodes", "notes"]) {
    assert.deepEqual(repeat.log[part], full.log[part]);
  }
});

/** Each changes something, and checks what the next run makes of it. */
const CHANGES = {
  "an edited input": async (toy) => {
    editStealthily(toy.path("one"), "z");
    await toy.run();
    assert.equal(toy.read("out/count/one.txt"), "z!");
  },
  "an edited output": async (toy) => {
    editStealthily(toy.path("out/count/one.txt"), "??");
    assert.match((await toy.run()).log.failures[0].message, /has been edited/);
  },
  "a removed output": async (toy) => {
    Deno.removeSync(toy.path("out/count/count.txt"));
    await toy.run();
    assert.equal(toy.read("out/count/count.txt"), "2");
  },
  "a removed manifest": async (toy) => {
    Deno.removeSync(toy.path("out/.retile/manifest.json"));
    assert.ok(!(await toy.run()).isRepeat);
  },
  "another parameter": async (toy) => {
    assert.equal((await toy.run({ suffix: "?" })).log.tasks.ran, 5);
  },
  "fewer items": async (toy) => {
    await toy.run({ only: 1 });
    assert.equal(toy.read("out/count/count.txt"), "1");
  },
  "a forced node": async (toy) => {
    assert.equal((await toy.run({ force: ["count"] })).log.tasks.ran, 2);
  },
  "a removed cache entry": async (toy, { tasks }) => {
    Deno.removeSync(entryPaths(toy.path("cache"))(tasks[0].key));
    assert.equal((await toy.run()).log.tasks.ran, 1);
  },
};

for (const [change, check] of Object.entries(CHANGES)) {
  Deno.test(`${change} is noticed, at once and long after the last run`, async () => {
    using soon = project();
    await check(soon, (await soon.run()).record);

    using later = project();
    await later.run();
    // Deno gives the time of a file's last change in whole seconds.
    if (change.includes("edited")) await new Promise((resolve) => setTimeout(resolve, 1020));
    // No file is new by this clock, so only the stamps are compared.
    const now = Date.now, clock = mock.method(Date, "now", () => now() + 60_000);
    try {
      const { record, isRepeat } = await later.run();
      assert.ok(isRepeat);
      await check(later, record);
    } finally {
      clock.mock.restore();
    }
  });
}

Deno.test("a cache entry that was overwritten is noticed", async () => {
  using toy = project();
  const { record } = await toy.run();
  Deno.writeTextFileSync(entryPaths(toy.path("cache"))(record.tasks[0].key), "damaged");
  assert.equal((await toy.run()).log.tasks.ran, 1);
});

Deno.test("files that are edited while a run goes on are noticed by the next", async () => {
  for (const [path, failures] of [["one", 0], ["out/count/one.txt", 1]]) {
    using toy = project();
    const onTask = ({ node, item }) =>
      node === "count" && item === "one" && editStealthily(toy.path(path), "??");
    await toy.run({ onTask });
    const next = await toy.run();
    assert.deepEqual([next.isRepeat, next.log.failures.length], [false, failures]);
  }
});

Deno.test("a run is not up to date after a failure, or a result that may not be cached", async () => {
  for (const [text, state] of [["throw", "failed"], ["fleeting", "ran"]]) {
    using toy = project({ one: "x", two: text });
    await toy.run();
    const { isRepeat, log } = await toy.run();
    assert.deepEqual([isRepeat, log.tasks[state]], [false, 1]);
  }
});

Deno.test("a run that is up to date still counts as a use of its cache entries", async () => {
  using toy = project();
  const entry = entryPaths(toy.path("cache"))((await toy.run()).record.tasks[0].key);
  Deno.utimeSync(entry, 1e9, 1e9);
  assert.ok((await toy.run()).isRepeat);
  assert.ok(Deno.statSync(entry).mtime.getFullYear() > 2001);
});
