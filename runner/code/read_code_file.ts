/** Reads one file that a node's code uses: its hash, and what it names in turn. */

import { fileURLToPath } from "node:url";
import { describeFileError } from "../../platform/describe_file_error.ts";
import { digest } from "../cache/digest.ts";
import { ABSENT, stampFrom } from "../cache/file_stamp.ts";
import type { Reference, References } from "./find_references.ts";
import type { ScanMemo } from "./scan_memo.ts";

/** One file, as it was when it was read. */
export interface CodeFile extends References {
  readonly path: string;
  readonly digest: string;
  /** What `stampOf` gave just before. */
  readonly stamp: string;
  /** Whether it starts with `// @registry`. */
  readonly isRegistry?: boolean;
  /** Why it could not be read, then a sentence with the fix. */
  readonly problem?: string;
}

const NO_REFERENCES: References = { references: [], obstacles: [] };

/** With `isModule` the file is loaded as code. Otherwise its extension tells if it may be. */
export function readCodeFile(url: string, isModule: boolean, memo: ScanMemo): CodeFile {
  const path = fileURLToPath(url);
  const empty = { ...NO_REFERENCES, path, digest: ABSENT, stamp: ABSENT };
  try {
    const info = Deno.statSync(path);
    empty.stamp = stampFrom(info);
    if (!info.isFile) {
      return { ...empty, problem: "is a folder or a device. Name each file by itself" };
    }
    // Each file names the next, so waiting for another thread to read it gains nothing.
    return { ...empty, ...describe(Deno.readFileSync(path), path, isModule, memo) };
  } catch (error) {
    // A stage may look for a data file that need not be there.
    if (empty.stamp === ABSENT && !isModule) return empty;
    const problem = `cannot be read: ${describeFileError(error)}. Correct the name, or remove it`;
    return { ...empty, problem };
  }
}

function describe(
  bytes: Uint8Array<ArrayBuffer>,
  path: string,
  isModule: boolean,
  memo: ScanMemo,
): Partial<CodeFile> {
  if (isModule && /\.wasm$/i.test(path)) {
    const references = WebAssembly.Module.imports(new WebAssembly.Module(bytes))
      .map(({ module }): Reference => ({ by: "import", specifier: module, line: 1 }));
    return { digest: digest(bytes), references };
  }
  const isSource = isModule ? !/\.(json|node)$/i.test(path) : /\.[cm]?[jt]sx?$/i.test(path);
  if (!isSource) return { digest: digest(bytes) };
  const text = new TextDecoder().decode(bytes).replaceAll("\r\n", "\n");
  const hash = digest(text);
  // The lexer may take the text between two tags for a string, and miss an import without failing.
  const problem = "the imports of a file with JSX cannot be read. Use a .ts or .js file";
  const found = /\.[jt]sx$/i.test(path)
    ? { obstacles: [{ line: 1, problem }] }
    : memo.scan(text, hash);
  return { ...found, digest: hash, isRegistry: text.startsWith("// @registry") };
}
