/** Compiles each `*.as.ts` to the `.wasm` beside it. With `--check`, only compares the two. */

import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";
import { sourceFiles } from "./source_files.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
// No relaxed SIMD: it rounds differently from one processor to another.
const FLAGS = ["-O3", "--noAssert", "--runtime", "stub", "--enable", "simd"];

async function compile(source: string, target: string): Promise<Uint8Array> {
  let binary = new Uint8Array();
  const { error, stderr } = await asc.main([source, "--baseDir", ROOT, "-o", target, ...FLAGS], {
    writeFile: (_name: string, contents: Uint8Array | string) => {
      if (typeof contents !== "string") binary = new Uint8Array(contents);
    },
  });
  if (error) throw new Error(`Cannot compile ${source}:\n${stderr.toString()}`);
  return binary;
}

for (const source of (await sourceFiles()).filter((file) => file.endsWith(".as.ts"))) {
  const target = source.replace(/\.as\.ts$/, ".wasm");
  const binary = await compile(source, target);
  if (!Deno.args.includes("--check")) {
    await Deno.writeFile(ROOT + target, binary);
  } else if (binary.toHex() !== (await Deno.readFile(ROOT + target)).toHex()) {
    console.error(`${target} does not match its source. Run: deno task kernels`);
    Deno.exitCode = 1;
  }
}
