/** Folders and files for tests. */

import { existsSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const EXAMPLES = join(ROOT, "examples");

/** The public benchmark data. Tests that need it pass `{ ignore: !HAS_DATA }`. */
export const DATA = Deno.env.get("RETILE_DATA") ?? join(ROOT, "..", "shared", "data");
export const HAS_DATA = existsSync(DATA);

/** A temporary folder, for `using`. */
export function tempFolder() {
  const root = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "retile-test-" }));
  return {
    root,
    path: (...steps) => join(root, ...steps),
    write(name, content) {
      const path = join(root, name);
      Deno.mkdirSync(dirname(path), { recursive: true });
      Deno.writeFileSync(
        path,
        typeof content === "string" ? new TextEncoder().encode(content) : content,
      );
      return path;
    },
    [Symbol.dispose]: () => Deno.removeSync(root, { recursive: true }),
  };
}

/** Every file below a folder, by its path with `/`, sorted. */
export function readTree(folder, top = folder) {
  const entries = [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) => {
    const path = join(folder, name);
    if (isDirectory) return Object.entries(readTree(path, top));
    return [[relative(top, path).replaceAll("\\", "/"), Deno.readFileSync(path)]];
  });
  return Object.fromEntries(entries.sort(([a], [b]) => a < b ? -1 : 1));
}

/** The files of an output folder, but for the run record, which has times and full paths. */
export function readOutputs(folder) {
  const files = Object.entries(readTree(folder));
  return Object.fromEntries(files.filter(([path]) => !path.endsWith(".retile/run.json")));
}

export function readJson(path) {
  return JSON.parse(Deno.readTextFileSync(path));
}
