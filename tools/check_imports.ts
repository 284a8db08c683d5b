/** Fails if an import points the wrong way, or if a pure part touches files, clock or console. */

import { importViolations } from "./import_rules.ts";
import { sourceFiles } from "./source_files.ts";

for (const file of await sourceFiles()) {
  const source = await Deno.readTextFile(new URL(`../${file}`, import.meta.url));
  for (const violation of importViolations(file, source)) {
    console.error(violation);
    Deno.exitCode = 1;
  }
}
