import assert from "node:assert/strict";
import { encodePng } from "../../image/codecs/encode_png.ts";
import { runPipeline, scramblePictures } from "../../mod.ts";
import { readJson, readOutputs, tempFolder } from "../support/files.ts";
import { puzzleOf, sample } from "../support/pictures.ts";

const STAGES = { split: {}, solve: { from: "split" }, score: { from: "solve" } };

function run(folder, options = {}, stages = STAGES) {
  const paths = { output: folder.path("out"), cache: folder.path("cache") };
  return runPipeline({ input: folder.path("in"), stages }, { ...paths, ...options });
}

async function writePuzzles(folder, names) {
  for (const [name, photo] of Object.entries(names)) {
    const original = await sample(photo, 144, 96);
    folder.write(`ref/${name}.png`, await encodePng(original));
    folder.write(`in/puzzle_2x3/${name}.png`, (await puzzleOf(original, 2, 3)).png);
    folder.write(`in/puzzle_4x4/${name}.png`, (await puzzleOf(original, 4, 4)).png);
  }
  return { reference: folder.path("ref") };
}

Deno.test("one run solves and scores several grid sizes, for each puzzle and each group", async () => {
  using folder = tempFolder();
  const { scores } = await run(
    folder,
    await writePuzzles(folder, { "=cat, 1": "chelsea", "cup": "coffee" }),
  );
  assert.deepEqual(
    scores.groups.map((
      { group, grid, puzzles, direct, perfect },
    ) => [group, grid, puzzles, direct, perfect]),
    [["puzzle_2x3", "2x3", 2, 1, 2], ["puzzle_4x4", "4x4", 2, 1, 2]],
  );
  assert.deepEqual(readJson(folder.path("out/score/scores.json")), { format: 1, ...scores });
  const lines = Deno.readTextFileSync(folder.path("out/score/puzzles.csv")).split("\n");
  assert.match(lines[0], /^name,solver,group,grid,direct,neighbour,largest_component,/);
  assert.match(lines[1], /^"puzzle_2x3\/=cat, 1",solve,puzzle_2x3,2x3,1,1,1,/);
});

Deno.test("a rerun, a move and a spelt-out default cost nothing; a parameter reruns its node", async () => {
  using folder = tempFolder();
  const options = await writePuzzles(folder, { cat: "chelsea" });
  assert.equal((await run(folder, options)).tasks.ran, 6);
  Deno.renameSync(folder.path("in/puzzle_4x4"), folder.path("in/other 4X4"));
  assert.equal((await run(folder, { ...options, set: { "solve.effort": 1 } })).tasks.ran, 0);
  const { nodes } = await run(folder, { ...options, set: { "solve.cost": "mgc" } });
  assert.deepEqual([nodes.split.ran, nodes.solve.ran], [0, 2]);
  // The same bytes under a folder that names another grid are another puzzle.
  Deno.renameSync(folder.path("in/other 4X4"), folder.path("in/2x2"));
  assert.equal((await run(folder, options)).nodes.split.ran, 1);
});

Deno.test("one worker and two write the same bytes", async () => {
  using folder = tempFolder();
  const options = await writePuzzles(folder, { cat: "chelsea", cup: "coffee", sky: "rocket" });
  const trees = [];
  for (const jobs of [1, 2]) {
    await run(folder, { ...options, jobs, cache: false, output: folder.path(`out${jobs}`) });
    trees.push(readOutputs(folder.path(`out${jobs}`)));
  }
  assert.ok(Object.keys(trees[0]).length >= 15);
  assert.deepEqual(trees[0], trees[1]);
});

Deno.test("the truth can come from a scramble node, or from the answers that scramble wrote", async () => {
  using folder = tempFolder();
  folder.write("whole/cat.png", await encodePng(await sample("chelsea", 100, 75)));
  const stages = { ...STAGES, scramble: { tile: 24 }, split: { from: "scramble" } };
  const inline = await run(folder, { input: folder.path("whole") }, stages);
  assert.deepEqual(inline.scores.puzzles.map(({ grid, perfect }) => [grid, perfect]), [[
    "3x4",
    true,
  ]]);

  await scramblePictures(folder.path("whole"), {
    grid: "3x4",
    output: folder.path("in"),
    cache: false,
  });
  assert.equal((await run(folder, { set: ["split.grid=3x4"] })).scores.groups[0].perfect, 1);
  const { failures } = await run(folder, { set: ["split.grid=2"] });
  assert.match(failures[0].message, /answer is for a 3x4 grid, but it was cut as 2x2/);
});

Deno.test("a missing reference is a note, and one of another size a failure", async () => {
  using folder = tempFolder();
  const options = await writePuzzles(folder, { cat: "chelsea", cup: "coffee" });
  Deno.removeSync(folder.path("ref/cat.png"));
  folder.write("ref/cup.png", await encodePng(await sample("coffee", 50, 40)));
  const { notes, failures, scores } = await run(folder, options);
  assert.match(notes[0].message, /not scored/);
  assert.match(failures[0].message, /144x96 pixels, but its reference is 50x40/);
  assert.deepEqual(scores.puzzles, []);
});
