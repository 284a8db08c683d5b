import assert from "node:assert/strict";
import { criticalT, pairedInterval } from "../../api/statistics.ts";
import { compareRuns, loadOutputs, readRun, repeatRun, solvePictures } from "../../mod.ts";
import { readJson } from "../support/files.ts";
import { lab } from "../support/lab.ts";

Deno.test("the record has what the listeners heard, and leads to each task's outputs", async () => {
  using folder = await lab();
  folder.write("in/3x4/empty.png", "");
  const heard = [];
  const { scores } = await folder.run("out", {
    onTask: (task) => heard.push(JSON.stringify(task)),
  });
  const run = await readRun(folder.path("out"));
  assert.deepEqual(run.tasks.map((task) => JSON.stringify(task)).sort(), heard.sort());
  assert.deepEqual(run.scores, scores);
  assert.deepEqual(
    run.tasks.filter(({ item }) => item === "3x4/empty").map(({ state }) => state),
    ["failed", "skipped", "skipped"],
  );
  const task = run.tasks.find(({ node }) => node === "solve");
  assert.deepEqual(task.files, ["solve/3x4/chelsea.png", "solve/3x4/chelsea.json"]);
  const { solution } = await loadOutputs(run, task);
  assert.deepEqual(solution.order, readJson(folder.path("in/3x4/chelsea.json")).order);
  assert.equal(task.figures.solution.confidence, solution.confidence);
});

Deno.test("the record of a solve also knows what earlier solves left in the folder", async () => {
  using folder = await lab();
  const options = { output: folder.path("out"), cache: false, grid: "3x4" };
  for (const name of ["coffee", "rocket", "coffee"]) {
    await solvePictures(folder.path(`in/3x4/${name}.png`), options);
  }
  const { items, earlier } = await readRun(folder.path("out"));
  assert.deepEqual([items, earlier.items].map((list) => list.map(({ name }) => name)), [
    ["coffee"],
    ["rocket"],
  ]);
});

Deno.test("a run repeats from its record after a move, and says what differs", async () => {
  using folder = await lab();
  await folder.run("out", { set: ["solve.search=greedy"], seed: 5, numImages: 2 });
  Deno.mkdirSync(folder.path("moved"));
  for (const name of ["in", "out"]) Deno.renameSync(folder.path(name), folder.path("moved", name));
  Deno.removeSync(folder.file);
  const same = await repeatRun(folder.path("moved/out"));
  assert.deepEqual([same.identical, same.causes, same.tasks.ran], [true, [], 6]);

  Deno.copyFileSync(folder.path("moved/in/3x4/rocket.png"), folder.path("moved/in/3x4/coffee.png"));
  const other = await repeatRun(folder.path("moved/out"), { output: folder.path("again") });
  assert.equal(other.identical, false);
  assert.deepEqual(other.causes.map(({ what }) => what), ["input 3x4/coffee"]);
  assert.equal(other.differences[0].what, "result of split for 3x4/coffee");
  assert.ok(other.differences.some(({ what }) => what === "file solve/3x4/coffee.png"));
  const inside = { output: folder.path("moved/in/out") };
  await assert.rejects(repeatRun(folder.path("moved/out"), inside), /overlaps the input/);
  await assert.rejects(repeatRun(folder.write("bad.json", "[]")), /is not a run record/);
});

Deno.test("two runs into one folder can be compared by their ids", async () => {
  using folder = await lab();
  const good = await folder.run();
  const weak = ["search=genetic", "generations=1", "population=12"].map((text) => `solve.${text}`);
  const bad = await folder.run("out", { set: weak });
  const { changes, solvers: [solve] } = await compareRuns(good.id, bad.id, { cache: folder.cache });
  assert.deepEqual(changes.find(({ what }) => what === "solve.population"), {
    kind: "parameter",
    what: "solve.population",
    a: 100,
    b: 12,
  });
  assert.deepEqual([solve.puzzles, solve.better.length, solve.worse.length], [3, 0, 3]);
  const [{ a, b, interval }] = solve.scores;
  assert.ok(Math.abs(b - bad.scores.groups[0].neighbour) < 1e-5);
  assert.ok(interval[0] < b - a && b - a < interval[1] && interval[1] < 0);
});

Deno.test("the paired interval agrees with tables of Student's t", () => {
  for (const [freedom, t] of [[1, 12.706], [5, 2.571], [9, 2.262], [30, 2.042], [120, 1.980]]) {
    assert.ok(Math.abs(criticalT(freedom) - t) < 0.001, `${freedom}`);
  }
  // Student's own data on extra hours of sleep.
  const interval = pairedInterval([1.2, 2.4, 1.3, 1.3, 0, 1, 1.8, 0.8, 4.6, 1.4]);
  assert.deepEqual(interval.map((end) => end.toFixed(2)), ["0.70", "2.46"]);
  assert.equal(pairedInterval([1]), null);
});
