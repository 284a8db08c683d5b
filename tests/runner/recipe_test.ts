import assert from "node:assert/strict";
import { join } from "node:path";
import { loadOutputs, readRun, runPipeline } from "../../mod.ts";
import { createRaster } from "../../image/raster.ts";
import { cutTiles } from "../../puzzle/tile_set.ts";
import { packArtifact, unpackArtifacts } from "../../runner/cache/artifact.ts";
import { entryPaths } from "../../runner/cache/cache.ts";
import upscale from "../../stages/filters/upscale.ts";
import { EXAMPLES, readOutputs, tempFolder } from "../support/files.ts";

Deno.test("enlarged tiles take no more cache than their input, and are read as if they were kept", async () => {
  using folder = tempFolder();
  const input = join(EXAMPLES, "puzzles", "4x6"), cache = folder.path("cache");
  const run = (output, c, options) => {
    const stages = {
      split: {},
      upscale: { from: "split", factor: 2 },
      twice: { use: "upscale", from: "upscale", factor: 2, export: c > 2 },
      threshold: { from: "twice", c, export: true },
    };
    return runPipeline({ input, stages }, {
      output: folder.path(output),
      numImages: 1,
      ...options,
    });
  };
  await run("out", 2, { cache });
  // Another number of jobs starts new workers, which have not seen the tiles.
  const { nodes } = await run("out", 3, { cache, jobs: 3 });
  assert.deepEqual([nodes.upscale.ran, nodes.threshold.ran], [0, 1]);
  await run("plain", 3, { cache: false });
  assert.deepEqual(readOutputs(folder.path("out")), readOutputs(folder.path("plain")));

  const record = await readRun(folder.path("out")), [split, , twice] = record.tasks;
  const bytesOf = ({ key }) => Deno.statSync(entryPaths(cache)(key)).size;
  assert.ok(bytesOf(twice) < bytesOf(split) + 2000);
  const [small, large] = await Promise.all([split, twice].map((task) => loadOutputs(record, task)));
  assert.equal(large.tiles.pixels.length, 16 * small.tiles.pixels.length);
});

Deno.test("a recipe that gives other bytes, or names code that is no stage, is refused", async () => {
  const tiles = cutTiles(createRaster(8, 8, 3), { rows: 2, cols: 2 });
  const params = upscale.params.parse({}), wanted = upscale.remake({ tiles }, params).tiles;
  const { digest } = packArtifact(wanted, { compress: false });
  const inputs = { tiles: packArtifact(tiles, { compress: true }) };
  const recipe = { module: "stages/filters/upscale.ts", output: "tiles", params, inputs };
  const open = (change) => unpackArtifacts({ made: { digest, recipe: { ...recipe, ...change } } });
  assert.deepEqual((await open({})).made, wanted);
  const changes = [{ params: { ...params, factor: 3 } }, {
    module: "stages/../stages/filters/upscale.ts",
  }];
  for (const change of changes) await assert.rejects(open(change), /no longer makes the output/);
});

Deno.test("a user's stage may keep the pixels that it was given", async () => {
  using folder = tempFolder();
  folder.write(
    "keep.ts",
    `import { defineStage, FILTERED_TILES, z } from "@retile/retile/extend";
    const kept = [];
    export default defineStage({
      summary: "Keeps its inputs.",
      module: import.meta.url,
      params: z.object({}),
      inputs: { tiles: { types: [FILTERED_TILES] } },
      outputs: {},
      run({ tiles }, _, { note }) {
        kept.push(tiles.pixels);
        note(String(kept.filter(({ length }) => length > 0).length));
        return {};
      },
    });`,
  );
  const keep = { use: folder.path("keep.ts"), from: "upscale" };
  const stages = { split: {}, upscale: { from: "split", factor: 2 }, keep };
  const options = { output: folder.path("out"), cache: folder.path("cache"), jobs: 1 };
  const { notes } = await runPipeline({ input: join(EXAMPLES, "puzzles", "4x6"), stages }, options);
  assert.deepEqual(notes.map(({ message }) => message).sort(), ["1", "2", "3"]);
});
