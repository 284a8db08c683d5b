import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readJson, ROOT, tempFolder } from "../support/files.ts";

// These fetch Deno's npm package and need npm and git, so only .ci/run asks for them.
const ignore = !Deno.env.get("RETILE_TEST_INSTALL");

async function run(cwd, command, ...args) {
  const { code, stdout, stderr } = await new Deno.Command(command, { args, cwd }).output();
  const [out, err] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  assert.equal(code, 0, `${command} ${args.join(" ")}:\n${out}\n${err}`);
  return out;
}

const OWN_STAGE = `
import { defineStage, TILES, z } from "@retile/retile/extend";
export default defineStage({
  params: z.object({}), inputs: { tiles: { types: [TILES] } }, outputs: { tiles: TILES },
  run: ({ tiles }) => ({ tiles }),
});`;

/** Does what a newcomer would, in an empty folder. */
async function tryOut(folder, retile) {
  const cwd = folder.path("elsewhere");
  Deno.mkdirSync(cwd);
  await run(cwd, retile, "init");
  folder.write("elsewhere/own.ts", OWN_STAGE);
  const own = ["copy: { use: ./own.ts, from: split, timeout: 600 }"];
  Deno.writeTextFileSync(join(cwd, "pipeline.yaml"), `  ${own}\n`, { append: true });
  const args = ["run", "-i", "examples/puzzles/4x6/coffee.png", "--json"];
  const { scores, nodes } = JSON.parse(await run(cwd, retile, ...args));
  assert.deepEqual(scores.puzzles.map(({ solver, perfect }) => [solver, perfect]), [
    ["genetic", true],
    ["solve", true],
  ]);
  assert.equal(nodes.copy.ran, 1);
  await run(
    cwd,
    retile,
    "solve",
    "examples/puzzles/4x6/coffee.png",
    "--method=greedy",
    "--output=solved",
  );
  assert.ok(existsSync(join(cwd, "solved/coffee.png")));
  await checkViewer(cwd, retile);
}

async function checkViewer(cwd, retile) {
  const args = ["view", "out", "--no-open", "--port", "0", "--json"];
  const viewer = new Deno.Command(retile, { args, cwd, stdout: "piped" }).spawn();
  try {
    let said = "";
    for await (const text of viewer.stdout.pipeThrough(new TextDecoderStream())) {
      if ((said += text).trimEnd().endsWith("}")) break;
    }
    const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(said);
    const page = await (await fetch(url)).text();
    const script = Deno.readTextFileSync(join(ROOT, "viewer/dist/page.js"));
    assert.ok(page.includes(script.slice(0, 200)), "the page must hold the built script");
  } finally {
    viewer.kill("SIGINT");
    await viewer.status;
  }
}

async function npmInstall(folder, source) {
  const flags = ["--global", "--prefix", folder.path("npm"), "--no-audit", "--no-fund"];
  await run(folder.root, "npm", "install", ...flags, source);
  return folder.path("npm/bin/retile");
}

Deno.test("the package and the module have the same version", () => {
  const [npm, deno] = ["package.json", "deno.json"].map((name) => readJson(join(ROOT, name)));
  assert.equal(npm.version, deno.version);
});

Deno.test("npm's tarball installs a working command", { ignore }, async () => {
  using folder = tempFolder();
  const tarball = (await run(folder.root, "npm", "pack", "--silent", ROOT)).trim();
  await tryOut(folder, await npmInstall(folder, folder.path(tarball)));
});

Deno.test("a git URL installs a working command", { ignore }, async () => {
  using folder = tempFolder();
  // A new repository of the files as they are now, since the checkout may have no history.
  const git = (...args) =>
    run(ROOT, "git", `--git-dir=${folder.path("retile.git")}`, `--work-tree=${ROOT}`, ...args);
  await run(folder.root, "git", "init", "--quiet", "--bare", "retile.git");
  await git("add", ".");
  await git("-c", "user.name=test", "-c", "user.email=test@localhost", "commit", "-qm", "Test");
  await tryOut(folder, await npmInstall(folder, `git+${pathToFileURL(folder.path("retile.git"))}`));
});

Deno.test("deno install -g gives a working command", { ignore }, async () => {
  using folder = tempFolder();
  const flags = [
    "-g",
    "-A",
    "--config",
    "deno.json",
    "-n",
    "retile",
    "--root",
    folder.path("deno"),
  ];
  await run(ROOT, Deno.execPath(), "install", ...flags, "cli/main.ts");
  await tryOut(folder, folder.path("deno/bin/retile"));
});

Deno.test("another Deno project can import mod.ts", { ignore }, async () => {
  using folder = tempFolder();
  folder.write("deno.json", JSON.stringify({ links: [ROOT] }));
  folder.write(
    "main.ts",
    `import { solvePictures } from "@retile/retile";
     const { solutions } = await solvePictures(Deno.args[0], { cache: false });
     console.log(JSON.stringify(solutions[0].order));`,
  );
  const puzzle = join(ROOT, "examples/puzzles/4x6/coffee");
  const order = await run(folder.root, Deno.execPath(), "run", "-A", "main.ts", `${puzzle}.png`);
  assert.deepEqual(JSON.parse(order), readJson(`${puzzle}.json`).order);
});
