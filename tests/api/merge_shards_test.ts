import assert from "node:assert/strict";
import { mergeShards, readRun } from "../../mod.ts";
import { readOutputs } from "../support/files.ts";
import { lab } from "../support/lab.ts";

Deno.test("shards that run at once merge into a single run's bytes, over an older run", async () => {
  using folder = await lab();
  await folder.run("out", { set: ["split.export=true", "solve.search=greedy"] });
  await Promise.all([0, 1, 2, 3].map((index) => folder.run("out", { shard: `${index}/4` })));
  await assert.rejects(readRun(folder.path("out")), /retile merge/);
  const merged = await mergeShards(folder.path("out"));
  assert.deepEqual([merged.tasks.ran, merged.scores.puzzles.length], [0, 3]);
  const single = await folder.run("single", { cache: false });
  assert.deepEqual(readOutputs(folder.path("out")), readOutputs(folder.path("single")));
  assert.equal(merged.id, single.id);
  assert.equal((await mergeShards(folder.path("out"))).id, single.id);
});

Deno.test("a merge names each shard that is missing, unfinished or of another run", async () => {
  using folder = await lab();
  await folder.run("out", { shard: "0/5", seed: 2 });
  const controller = new AbortController();
  const stopped = { signal: controller.signal, onStart: () => controller.abort() };
  await assert.rejects(folder.run("out", { shard: "1/5", ...stopped }));
  await folder.run("out", { shard: "3/5" });
  await assert.rejects(
    mergeShards(folder.path("out")),
    /another pipeline, code or input: shard 0\/5\n +not finished: shard 1\/5\n +missing: shard 2\/5, 4\/5/,
  );
  await assert.rejects(folder.run("out", { shard: "5/5" }), /I from 0 to N-1/);
});

Deno.test("a group is gathered by the merge, never from one shard's part of it", async () => {
  using folder = await lab("input: in\nstages:\n  mix: { grid: 2x2 }\n");
  for (const shard of ["0/2", "1/2"]) {
    assert.equal((await folder.run("out", { shard })).tasks.ran, 0);
  }
  assert.equal((await mergeShards(folder.path("out"))).tasks.ran, 1);
  await folder.run("single", { cache: false });
  assert.deepEqual(readOutputs(folder.path("out")), readOutputs(folder.path("single")));
});
