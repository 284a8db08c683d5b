import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { parseValues } from "../../api/sweep/parse_values.ts";
import { rankSettings } from "../../api/sweep/rank_settings.ts";
import { sweepFiles } from "../../api/sweep/sweep_files.ts";
import { mergeSweep, sweepPipeline } from "../../mod.ts";
import { readOutputs } from "../support/files.ts";
import { lab, PIPELINE } from "../support/lab.ts";

function sweep(folder, output, options) {
  const paths = { output: folder.path(output), cache: folder.cache };
  return sweepPipeline(folder.file, { ...paths, jobs: 1, ...options });
}

Deno.test("a sweep of 12 solver settings runs the preprocessing and the cost once", async () => {
  using folder = await lab(`
input: in
stages:
  split:
  denoise: { from: split }
  seams: { from: denoise, cost: mgc }
  solve: { from: seams, search: genetic, generations: 3, elite: 1 }
  score: { from: solve }
sweep:
  solve.crossover: [order, kernel]
  solve.population: 4..14:2
`);
  const { nodes, ranking, failures } = await sweep(folder, "out", { cache: false, numImages: 2 });
  assert.deepEqual(failures, []);
  assert.deepEqual(["split", "denoise", "seams", "solve"].map((id) => nodes[id].ran), [
    2,
    2,
    2,
    24,
  ]);
  assert.equal(ranking.length, 12);
  assert.equal(ranking[0].values["solve.crossover"], "kernel");
  assert.equal(ranking.at(-1).values["solve.crossover"], "order");
  const csv = Deno.readTextFileSync(folder.path("out/sweep.csv")).trim().split("\n");
  assert.match(csv[0], /^rank,solver,solve.crossover,solve.population,metric,mean,deviation/);
  assert.equal(csv.length, 13);
  assert.equal(Deno.readTextFileSync(folder.path("out/sweep.svg")).match(/<circle/g).length, 12);
});

Deno.test("a sweep in shards merges to the same bytes", async () => {
  using folder = await lab();
  const vary = { seed: "1..2" };
  await sweep(folder, "parts", { vary, shard: "1/2" });
  await assert.rejects(mergeSweep(folder.path("parts")), /missing: shard 0\/2/);
  await sweep(folder, "parts", { vary, shard: "0/2" });
  assert.equal((await mergeSweep(folder.path("parts"))).ranking[0].seeds, 2);
  await sweep(folder, "whole", { vary });
  assert.deepEqual(readOutputs(folder.path("parts")), readOutputs(folder.path("whole")));
});

Deno.test("one wrong value stops a sweep before any work", async () => {
  using folder = await lab(`${PIPELINE}sweep:\n  solve.effort: [1, -1]\n`);
  await assert.rejects(sweep(folder, "out"), /pipeline.yaml:8:17: effort must be at least 0/);
  await assert.rejects(sweep(folder, "out", { vary: ["seed=1..999"] }), /1998 runs; the limit/);
  await assert.rejects(sweep(folder, "in/out", { vary: ["solve.effort=1"] }), /overlaps the input/);
  assert.ok(!existsSync(folder.path("out")) && !existsSync(folder.cache));
});

Deno.test("values are lists, ranges or both", () => {
  assert.deepEqual(parseValues("1, 2,5..7,2", ""), [1, 2, 5, 6, 7]);
  assert.deepEqual(parseValues("-0.3..0.3:0.1", ""), [-0.3, -0.2, -0.1, 0, 0.1, 0.2, 0.3]);
  assert.deepEqual(parseValues("[4x4, ../a.ts]", ""), ["4x4", "../a.ts"]);
  assert.deepEqual(parseValues([[1, 2], true], ""), [[1, 2], true]);
  for (const bad of ["", "5..1", "0..1:0", "0.1..0.9", "0..1e9", null]) {
    assert.throws(() => parseValues(bad, "here"), /^UsageError: here: /);
  }
});

const trial = (x, seed, scores) => (
  {
    name: "",
    solver: "s",
    isAffected: true,
    values: { "s.x": x, seed },
    failed: [],
    seconds: 0,
    scores: new Map(Object.entries(scores)),
  }
);

Deno.test("the spread is over seeds, and failing a hard puzzle does not raise a rank", () => {
  const ranking = rankSettings([
    trial("dodges", 1, { easy: 1 }),
    trial("tries", 1, { easy: 1, hard: 0.2 }),
    trial("tries", 2, { easy: 1, hard: 0.6 }),
  ]);
  assert.deepEqual(
    ranking.map((
      { values, mean, deviation, min, max, missing },
    ) => [values["s.x"], mean, deviation, min, max, missing]),
    [["tries", 0.7, 0.141421, 0.6, 0.8, 0], ["dodges", 0.5, null, 0.5, 0.5, 1]],
  );
});

Deno.test("a value stays text in CSV, Markdown and SVG", () => {
  const files = sweepFiles(rankSettings([trial("=<b>|", 1, { a: 1 })]), "direct");
  assert.match(files["sweep.csv"], /,'=<b>\|,/);
  assert.ok(files["sweep.md"].includes("=\\<b\\>\\|"));
  assert.ok(!files["sweep.svg"].includes("<b>"));
});
