import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { CodeDigests } from "../../runner/code_digest.ts";
import { lockedPackages } from "../../runner/locked_packages.ts";
import { tempFolder } from "../support/files.ts";

const PROJECT = {
  "stage.ts": `import {
    helper, // a comment
  } from "./helper.ts";
  import type { Shape } from "./types.ts";
  import { all } from "./registry.ts";
  const later = () => import("./lazy.ts");
  const table = new URL("./table.bin", import.meta.url);`,
  "helper.ts": `export * from "./deep/kernel.wasm";`,
  "deep/kernel.wasm": "binary",
  "lazy.ts": "",
  "table.bin": "numbers",
  "types.ts": "",
  "registry.ts": `// @registry\nimport "./entry.ts";`,
  "entry.ts": "",
};

async function digestAfter(change) {
  using folder = tempFolder();
  for (const [name, text] of Object.entries(PROJECT)) folder.write(name, change(name, text));
  return await new CodeDigests().of([pathToFileURL(folder.path("stage.ts")).href]);
}

Deno.test("the code's hash covers what a stage uses, and nothing else", async () => {
  const original = await digestAfter((_, text) => text);
  const counted = [];
  for (const edited of Object.keys(PROJECT)) {
    const digest = await digestAfter((name, text) => name === edited ? `${text}\n;` : text);
    if (digest !== original) counted.push(edited);
  }
  assert.deepEqual(counted, ["stage.ts", "helper.ts", "deep/kernel.wasm", "lazy.ts", "table.bin"]);
});

Deno.test("Windows line ends do not change the code's hash", async () => {
  assert.equal(
    await digestAfter((_, text) => text.replaceAll("\n", "\r\n")),
    await digestAfter((_, text) => text),
  );
});

Deno.test("a package stands for its locked version and those of its dependencies", async () => {
  const packages = await lockedPackages(["sharp"]);
  assert.ok(packages.some((id) => /^sharp@\d/.test(id)));
  assert.ok(packages.some((id) => /^@img\/sharp-libvips-.*@\d/.test(id)));
  assert.ok(!packages.some((id) => id.startsWith("yaml")));
});
