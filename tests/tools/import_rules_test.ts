import assert from "node:assert/strict";
import { importViolations } from "../../tools/import_rules.ts";

const importing = (file, target) => importViolations(file, `import { x } from "${target}";`);

Deno.test("imports that point the right way pass", () => {
  assert.deepEqual(importing("cli/run.ts", "../runner/cache.ts"), []);
  assert.deepEqual(importing("stages/split.ts", "../runner/stage.ts"), []);
  assert.deepEqual(importing("solvers/seams/mgc.ts", "../../image/raster.ts"), []);
});

Deno.test("imports that point the wrong way are named", () => {
  assert.deepEqual(importing("runner/cache.ts", "../image/raster.ts"), [
    "runner/cache.ts must not import image/raster.ts",
  ]);
  assert.equal(importing("stages/split.ts", "../runner/cache.ts").length, 1);
  assert.equal(importing("solvers/random.ts", "../evaluators/assign.ts").length, 1);
  assert.equal(importing("solvers/random.ts", "../image/codecs/load_sharp.ts").length, 1);
  assert.equal(importing("image/raster.ts", "./codecs/load_sharp.ts").length, 1);
  assert.equal(importViolations("evaluators/a.ts", `await import("../cli/main.ts");`).length, 1);
});

Deno.test("a solver may not touch files, the clock or the console", () => {
  for (const code of ["Deno.readFile(x)", "performance.now()", "console.log(x)", "Math.random()"]) {
    assert.match(importViolations("solvers/a.ts", code)[0], /must stay pure/);
  }
});
