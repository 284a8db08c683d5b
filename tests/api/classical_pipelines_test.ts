import assert from "node:assert/strict";
import { join } from "node:path";
import { runPipeline } from "../../api/run_pipeline.ts";
import { solvePictures } from "../../api/solve_pictures.ts";
import { decodePicture } from "../../image/codecs/decode_picture.ts";
import { encodePng } from "../../image/codecs/encode_png.ts";
import { DATA, HAS_DATA, readJson, readTree, ROOT, tempFolder } from "../support/files.ts";
import { puzzleOf, readPicture, sample } from "../support/pictures.ts";

const GENETIC = join(ROOT, "pipelines", "genetic.yaml");
const BUDDIES = join(ROOT, "pipelines", "best-buddies.yaml");
const SHOWCASE = join(ROOT, "pipeline.yaml");
const original = await sample("chelsea", 96, 64);
const puzzle = await puzzleOf(original, 2, 3);
const originalPng = await encodePng(original);

/** Writes the puzzle under each name, and gives the options that run on them. */
function setUp(folder, ...names) {
  for (const name of names) folder.write(`in/${name}.png`, puzzle.png);
  folder.write("originals/7.png", originalPng);
  const { path } = folder;
  const [input, reference, output, cache] = ["in", "originals", "out", "cache"].map((n) => path(n));
  return { input, reference, output, cache, jobs: 1 };
}

const totalBytes = (tree) => Object.values(tree).reduce((sum, { length }) => sum + length, 0);

Deno.test("the genetic preset stops at a node, goes on from the cache, and exports each step", async () => {
  using folder = tempFolder();
  const options = setUp(folder, "2x3/7");
  const first = await runPipeline(GENETIC, { ...options, until: "threshold" });
  assert.deepEqual(Object.keys(first.nodes), ["split", "denoise", "upscale", "threshold"]);
  const { tasks, scores } = await runPipeline(GENETIC, options);
  assert.deepEqual([tasks.cached, tasks.ran, scores.groups[0].partial_credit], [4, 4, 1]);

  const widths = { original: 32, prep: 32, upscaled: 128, binary: 128, edges: 128, contours: 128 };
  for (const [step, width] of Object.entries(widths)) {
    const files = Object.values(readTree(folder.path("out", step, "2x3/7/tiles")));
    const tiles = await Promise.all(files.map(decodePicture));
    assert.deepEqual(tiles.map((tile) => tile.width), Array(6).fill(width));
    assert.ok(tiles.some(({ pixels }) => new Set(pixels).size > 1), `${step} is blank`);
  }
  assert.equal(readJson(folder.path("out/contours/2x3/7/contours.json")).tiles.length, 6);
  assert.deepEqual(
    (await readPicture(folder.path("out/solved/2x3/7.png"))).pixels,
    original.pixels,
  );

  // The command runs the same tasks, so it finds them all done.
  const solo = { ...options, output: folder.path("solo"), method: "genetic" };
  const { tasks: again, solutions: [{ fitness }] } = await solvePictures(options.input, solo);
  assert.deepEqual([again.cached, again.ran], [7, 0]);
  assert.deepEqual(readJson(folder.path("solo/7.json")).fitness, fitness);
  assert.ok(fitness.best.length > 20 && fitness.mean[0] < fitness.best[0]);
});

Deno.test("filtered pictures stay out of the cache, and come back if they are deleted", async () => {
  using folder = tempFolder();
  const options = { ...setUp(folder, "2x3/7"), until: "upscale" };
  await runPipeline(GENETIC, { ...options, set: { "upscale.export": false } });
  const without = totalBytes(readTree(`${options.cache}/v1`));
  await runPipeline(GENETIC, options);
  assert.ok(totalBytes(readTree(`${options.cache}/v1`)) - without < 2000);
  const exported = readTree(folder.path("out/upscaled"));
  Deno.removeSync(folder.path("out/upscaled/2x3/7/tiles/tile_0_1.png"));
  for (let run = 0; run < 2; run++) {
    assert.equal((await runPipeline(GENETIC, options)).tasks.ran, 0);
    assert.deepEqual(readTree(folder.path("out/upscaled")), exported);
  }
});

Deno.test("an exported tile folder is input again, with its margin, and is scored by name", async () => {
  using folder = tempFolder();
  const options = setUp(folder);
  const uneven = await sample("chelsea", 98, 65);
  folder.write("in/puzzle_2x3/v1.2.png", (await puzzleOf(uneven, 2, 3)).png);
  folder.write("originals/v1.2.png", await encodePng(uneven));
  await runPipeline(BUDDIES, { ...options, until: "split" });
  const { grid, tile_width, tile_filenames } = readJson(
    folder.path("out/cut/puzzle_2x3/v1.2/metadata.json"),
  );
  assert.deepEqual([grid, tile_width, tile_filenames[5]], [[2, 3], 32, "tile_1_2.png"]);
  const next = { ...options, input: folder.path("out/cut"), output: folder.path("next") };
  const { scores: { puzzles } } = await runPipeline(BUDDIES, next);
  assert.deepEqual(puzzles.map(({ name, perfect }) => [name, perfect]), [[
    "puzzle_2x3/v1.2",
    true,
  ]]);
  const solved = await readPicture(folder.path("next/solved/puzzle_2x3/v1.2.png"));
  assert.deepEqual(solved.pixels, uneven.pixels);
});

Deno.test("each fault of a tile folder is named, and the other folders are solved", async () => {
  using folder = tempFolder();
  const tile = await encodePng(await sample("coffee", 8, 8));
  const good = { grid: [1, 2], tile_height: 8, tile_width: 8, tile_filenames: ["a.png", "b.png"] };
  const faults = {
    count: [{ grid: [2, 2] }, /metadata.json is damaged/],
    escape: [{ tile_filenames: ["a.png", "../b.png"] }, /a bare name for each tile/],
    lost: [{ tile_filenames: ["a.png", "c.png"] }, /cannot read .*c\.png/],
    newer: [{ format: 2 }, /newer retile/],
    size: [{ tile_width: 9 }, /a.png is 8x8 pixels, but metadata.json gives tiles of 9x8/],
  };
  for (const [name, [change]] of Object.entries({ ...faults, fine: [{ filtered: true }] })) {
    folder.write(`in/${name}/metadata.json`, JSON.stringify({ ...good, ...change }));
    for (const file of good.tile_filenames) folder.write(`in/${name}/tiles/${file}`, tile);
  }
  const { failures, solutions, notes } = await solvePictures(folder.path("in"), setUp(folder));
  assert.equal(failures.length, 5);
  for (const { name, message } of failures) assert.match(message, faults[name][1]);
  assert.deepEqual(solutions.map(({ name }) => name), ["fine"]);
  assert.ok(notes.some(({ message }) => /filtered pixels/.test(message)));
});

Deno.test("the default pipeline scores two solvers, and skips the genetic one over its limit", async () => {
  using folder = tempFolder();
  const options = setUp(folder, "2x3/7");
  const solvers = ({ scores }) => scores.groups.map(({ solver, direct }) => [solver, direct]);
  assert.deepEqual(solvers(await runPipeline(SHOWCASE, options)), [["genetic", 1], ["solve", 1]]);
  for (const [name, limit] of [["max_tiles", 5], ["max_megapixels", 0.006]]) {
    const result = await runPipeline(SHOWCASE, { ...options, set: { [`limit.${name}`]: limit } });
    assert.deepEqual(solvers(result), [["solve", 1]]);
    assert.deepEqual([result.nodes.upscale.skipped, result.tasks.failed], [1, 0]);
    assert.ok(result.notes[0].message.includes(`(${name}: ${limit})`));
  }
});

Deno.test("puzzles are picked by ID, and batches add up in one output folder", async () => {
  using folder = tempFolder();
  const names = ["a_2x3/2", "a_2x3/7", "a_2x3/10", "b_2x3/7/x", "b_2x3/30/x"];
  const options = setUp(folder, ...names);
  const pipeline = { stages: { split: { export: true } } };
  const picked = async (selection) => {
    const { plan } = await runPipeline(pipeline, { ...options, ...selection, dryRun: true });
    return plan.map(({ name }) => name);
  };
  assert.deepEqual(await picked({ puzzleId: 7 }), ["a_2x3/7", "b_2x3/7/x"]);
  assert.deepEqual(await picked({ puzzleId: "a_2x3/7" }), ["a_2x3/7"]);
  assert.deepEqual(await picked({ startId: 8 }), ["a_2x3/10", "b_2x3/30/x"]);
  assert.deepEqual(await picked({ startId: 3, numImages: 1 }), ["a_2x3/7", "b_2x3/7/x"]);
  await assert.rejects(picked({ puzzleId: 8 }), /--puzzle-id 8 matches no puzzle.* 2, 7, 10, 30/);
  await assert.rejects(picked({ numImages: 0 }), /--num-images must be a whole number from 1/);
  for (const puzzleId of [2, 10]) await runPipeline(pipeline, { ...options, puzzleId });
  const written = [...Deno.readDirSync(folder.path("out/split/a_2x3"))].map(({ name }) => name);
  assert.deepEqual(written.sort(), ["10", "2"]);
});

Deno.test("a result that a time limit cut short says so, and is not cached", async () => {
  using folder = tempFolder();
  const options = {
    ...setUp(folder, "2x3/7"),
    set: ["solve.search=best-buddies"],
    timeLimit: 1e-9,
  };
  await solvePictures(options.input, options);
  const { tasks, notes } = await solvePictures(options.input, options);
  assert.deepEqual([tasks.cached, tasks.ran], [1, 1]);
  assert.ok(notes.some(({ message }) => /time limit .* cut the search short/.test(message)));
  assert.equal(readJson(folder.path("out/7.json")).cut_short, true);
});

Deno.test("a wrong setting is refused before any work, with its value and the fix", async () => {
  using folder = tempFolder();
  const options = setUp(folder, "2x3/7");
  const mistakes = {
    "threshold.block=10": /block must be odd, not 10\. Use 9 or 11/,
    "denoise.median=4": /median must be odd, not 4\. Use 3 or 5/,
    "solve.colour_weight=-0.3": /colour_weight must be at least 0, not -0.3/,
    "solve.elite=150": /elite of 150 .* population of 100\. Set elite to at most 99/,
    "canny.low=2": /low \(2\) is above high \(1\)/,
    "solve.from.tiles=upscale": /needs tiles here, but "upscale" gives filtered tiles/,
  };
  for (const [set, message] of Object.entries(mistakes)) {
    await assert.rejects(runPipeline(GENETIC, { ...options, set: [set] }), message);
  }
  const noWeight = ["lab", "magnitude", "direction", "laplacian"].map((n) => `solve.${n}_weight=0`);
  await assert.rejects(runPipeline(BUDDIES, { ...options, set: noWeight }), /are all 0/);
  await assert.rejects(runPipeline(GENETIC, { ...options, until: "cany" }), /Did you mean "canny"/);
  const solve = (more) => solvePictures(options.input, { ...options, ...more });
  await assert.rejects(solve({ method: "genetics" }), /Did you mean "genetic"/);
  await assert.rejects(solve({ population: 50 }), /--population is for the genetic method/);
  await assert.rejects(solve({ preset: "3x3" }), /Choose from: 2x2, 4x4, 8x8/);
});

Deno.test(
  "both presets reach their targets on the first 4x4 cartoons",
  { ignore: !HAS_DATA },
  async () => {
    for (const [pipeline, numImages, direct] of [[GENETIC, 6, 0.85], [BUDDIES, 25, 0.92]]) {
      using folder = tempFolder();
      const { scores: { groups: [score] } } = await runPipeline(pipeline, {
        input: join(DATA, "gravity-falls", "puzzle_4x4"),
        reference: join(DATA, "gravity-falls", "correct"),
        output: folder.root,
        cache: false,
        jobs: 1,
        numImages,
      });
      assert.equal(score.puzzles, numImages);
      assert.ok(score.direct >= direct, `${pipeline}: ${score.direct}`);
    }
  },
);
