import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readOutputs, readTree, tempFolder } from "../support/files.ts";
import { ranByNode, runToy } from "./fixtures/toy.ts";

const chain = (middle = {}) => ({
  a: { use: "append", suffix: "a" },
  b: { use: "append", from: "a", suffix: "b", ...middle },
  c: { use: "append", from: "b", suffix: "c", export: true },
  aside: { use: "append", from: "a", suffix: "!" },
});
const TEXTS = { "g/1": "x", "g/2": "y" };
const read = (folder, path) => Deno.readTextFileSync(folder.path("out", path));

Deno.test("a second run executes no task, and a changed parameter reruns only what follows", async () => {
  using folder = tempFolder();
  assert.deepEqual(ranByNode(await runToy(folder, chain(), TEXTS)), { a: 2, b: 2, c: 2, aside: 2 });
  assert.equal(read(folder, "c/g/1.txt"), "xabc");
  const again = await runToy(folder, chain(), TEXTS);
  assert.deepEqual([again.log.tasks.ran, again.log.tasks.cached], [0, 8]);

  const changed = await runToy(folder, chain({ suffix: "B" }), TEXTS);
  assert.deepEqual(ranByNode(changed), { a: 0, b: 2, c: 2, aside: 0 });
  assert.equal(read(folder, "c/g/1.txt"), "xaBc");
  assert.equal((await runToy(folder, chain(), TEXTS)).log.tasks.ran, 0);
  assert.equal(read(folder, "c/g/1.txt"), "xabc");
});

Deno.test("names, spelt-out defaults and the seed of a plain stage are not in the key", async () => {
  using folder = tempFolder();
  await runToy(folder, chain(), TEXTS);
  const moved = { "h/renamed": "x", "h/other": "y" };
  const result = await runToy(folder, chain({ noisy: false }), moved, { seed: 9, jobs: 2 });
  assert.equal(result.log.tasks.ran, 0);
  assert.equal(read(folder, "c/h/renamed.txt"), "xabc");
});

Deno.test("a random stage gets a stream of its own for each seed and content", async () => {
  using folder = tempFolder();
  const stages = { append: { noisy: true, export: "." } };
  const seedsWith = async (seed) => {
    await runToy(folder, stages, { p: "x", q: "y", r: "x" }, { seed });
    return ["p", "q", "r"].map((name) => read(folder, `${name}.txt`).slice(1));
  };
  const [p, q, r] = await seedsWith(1);
  assert.equal(p, r);
  assert.notEqual(p, q);
  assert.notEqual((await seedsWith(2))[0], p);
});

Deno.test("a forced node really runs, and only it", async () => {
  using folder = tempFolder();
  await runToy(folder, chain(), TEXTS);
  const forced = await runToy(folder, chain(), TEXTS, { force: ["b"] });
  assert.deepEqual(ranByNode(forced), { a: 0, b: 2, c: 0, aside: 0 });
  await assert.rejects(runToy(folder, chain(), TEXTS, { force: ["asid"] }), /Did you mean "aside"/);
});

Deno.test("a dry run says what would run and why, and writes nothing", async () => {
  using folder = tempFolder();
  const reasons = async (stages, texts) => {
    const { log } = await runToy(folder, stages, texts, { dryRun: true });
    return log.plan.filter(({ name }) => name === "g/1").map((task) =>
      `${task.node}: ${task.message}`
    );
  };
  assert.equal((await reasons(chain(), TEXTS))[0], "a: not in the cache");
  assert.ok(!existsSync(folder.path("out")) && !existsSync(folder.path("cache")));
  await runToy(folder, chain(), TEXTS);
  assert.deepEqual(await reasons(chain(), TEXTS), []);
  assert.deepEqual(await reasons(chain({ suffix: "B" }), TEXTS), [
    'b: suffix changed from "b" to "B"',
    "c: follows b",
  ]);
  assert.deepEqual(await reasons(chain({ export: true }), TEXTS), [
    "b: only its export is missing",
  ]);
  assert.equal((await reasons(chain(), { "g/1": "z" }))[0], "a: its input is new or has changed");
});

Deno.test("a damaged or cut-off cache entry is a miss", async () => {
  using folder = tempFolder();
  await runToy(folder, chain(), TEXTS);
  const clean = readOutputs(folder.path("out"));
  Object.entries(readTree(folder.path("cache"))).forEach(([path, bytes], index) => {
    bytes[(index * 37) % bytes.length] ^= 1;
    folder.write(`cache/${path}`, index % 3 === 0 ? bytes.subarray(0, index) : bytes);
  });
  assert.equal((await runToy(folder, chain(), TEXTS)).log.tasks.ran, 8);
  assert.deepEqual(readOutputs(folder.path("out")), clean);
});

Deno.test("a cache that cannot be written is a warning", async () => {
  using folder = tempFolder();
  const { warnings } = await runToy(folder, chain(), TEXTS, { cache: folder.write("file", "") });
  assert.equal(warnings.length, 1);
  assert.match(warnings[0], /Cannot write to the cache/);
  assert.equal(read(folder, "c/g/2.txt"), "yabc");
});

Deno.test("a task that throws or kills its worker fails only its own item", async () => {
  using folder = tempFolder();
  const { log } = await runToy(folder, chain(), { p: "throw", q: "die", r: "skip", s: "x" });
  assert.deepEqual(log.tasks, { ran: 5, cached: 0, failed: 2, skipped: 9, pending: 0 });
  assert.match(log.failures[0].message, /^told to throw$/);
  assert.match(log.failures[1].message, /worker died.*told to die/);
  assert.deepEqual(log.notes.map(({ name, message }) => [name, message]), [["r", "told to skip"]]);
  assert.equal(read(folder, "c/s.txt"), "xabc");
});

Deno.test("a result can be kept out of the cache", async () => {
  using folder = tempFolder();
  await runToy(folder, { append: {} }, { p: "fleeting", q: "x" });
  assert.equal((await runToy(folder, { append: {} }, { p: "fleeting", q: "x" })).log.tasks.ran, 1);
});

Deno.test("an aborted run stops, and keeps what it finished", async () => {
  using folder = tempFolder();
  const controller = new AbortController();
  const onProgress = ({ done }) => done === 1 && controller.abort(new Error("enough"));
  const texts = { p: "x", q: "hang" };
  const options = { signal: controller.signal, onProgress, jobs: 2 };
  await assert.rejects(runToy(folder, { append: {} }, texts, options), /enough/);
  assert.equal((await runToy(folder, { append: {} }, { p: "x" })).log.tasks.cached, 1);
});

Deno.test("items fan out, can read their parent, and gather by group in natural order", async () => {
  using folder = tempFolder();
  const stages = {
    append: {},
    words: { from: "append" },
    shout: { use: "append", from: "words", suffix: "!" },
    join: { from: { text: "shout", whole: "append" } },
    end: { use: "append", from: "join", suffix: ".", export: "." },
  };
  const texts = { "g/10": "c", "g/2": "a b", "h/1": "d" };
  const first = await runToy(folder, stages, texts, { jobs: 2 });
  assert.deepEqual(ranByNode(first), { append: 3, words: 3, shout: 4, join: 2, end: 2 });
  assert.equal(read(folder, "g.txt"), "a!<a b+b!<a b+c!<c.");
  assert.equal(read(folder, "h.txt"), "d!<d.");

  await runToy(folder, stages, { ...texts, "g/2": "a throw" });
  assert.ok(!existsSync(folder.path("out/g.txt")), "a part of a group must not pass for all of it");
  assert.ok(existsSync(folder.path("out/h.txt")));
});
