/**
 * Hashes the code that a node really uses: its modules, what they import, the files that they name
 * with `new URL("…", import.meta.url)`, and the locked versions of their packages.
 *
 * A module that starts with `// @registry` is left out, with all that it lists. The stage names
 * the entries that its parameters pick, so that editing one solver does not rerun another.
 */

import config from "../deno.json" with { type: "json" };
import { digest } from "./digest.ts";
import { lockedPackages } from "./locked_packages.ts";

const REGISTRY_MARK = "// @registry";
const SOURCE_FILE = /\.[cm]?[jt]sx?$/;
// Finding too much is safe, so these need not be a parser. Imports of types leave no code.
const MENTIONS = [
  /(?:^|[;}])[ \t]*(?:import|export)\b(?!\s+type\s+[{*])(?:[\w$\s{},*]|\/\/.*\n|\/\*.*?\*\/)*?\bfrom\s*["']([^"'\n]+)["']/gm,
  /(?:^|;)[ \t]*import\s*["']([^"'\n]+)["']/gm,
  /\bimport\s*\(\s*["'`]([^"'`\n]+)["'`]/g,
];
const ASSET = /\bnew\s+URL\(\s*["'`]([^"'`\n]+)["'`]\s*,\s*import\.meta\.url/g;

/** The modules behind the names by which a user's module imports retile. */
const OWN_EXPORTS = new Map(
  Object.entries(config.exports).map((
    [name, file],
  ) => [config.name + name.slice(1), import.meta.resolve(`../${file}`)]),
);

interface ModuleFacts {
  readonly digest: string;
  readonly files: readonly string[];
  readonly packages: readonly string[];
}

/** Hashes code for one run, reading each file once. */
export class CodeDigests {
  readonly #modules: Map<string, Promise<ModuleFacts | undefined>> = new Map();

  /** `roots` are module URLs. Their paths do not count, only the contents. */
  async of(roots: readonly string[]): Promise<string> {
    const urls = new Set(roots);
    const packages = new Set<string>();
    const parts: string[] = [];
    for (const url of urls) {
      if (!this.#modules.has(url)) this.#modules.set(url, readModule(url));
      const module = await this.#modules.get(url);
      if (!module) continue;
      parts.push(module.digest);
      for (const file of module.files) urls.add(file);
      for (const name of module.packages) packages.add(name);
    }
    return digest([...parts, ...await lockedPackages([...packages])].join("\n"));
  }
}

async function readModule(url: string): Promise<ModuleFacts | undefined> {
  const bytes = await readBytes(new URL(url));
  if (!bytes) return undefined;
  if (!SOURCE_FILE.test(url)) return { digest: digest(bytes), files: [], packages: [] };
  const text = new TextDecoder().decode(bytes).replaceAll("\r\n", "\n");
  if (text.startsWith(REGISTRY_MARK)) return undefined;
  const find = (pattern: RegExp): string[] => [...text.matchAll(pattern)].map((match) => match[1]);
  const specifiers = MENTIONS.flatMap(find).map((name) => OWN_EXPORTS.get(name) ?? name);
  const isFile = (specifier: string): boolean => /^(\.{0,2}\/|file:)/.test(specifier);
  return {
    digest: digest(text),
    files: [...specifiers.filter(isFile), ...find(ASSET)].map((file) => new URL(file, url).href),
    packages: specifiers.filter((name) => !isFile(name) && !name.startsWith("node:")),
  };
}

/** A missing file was only mentioned in a comment, or will fail the stage when it is loaded. */
async function readBytes(url: URL): Promise<Uint8Array | undefined> {
  if (url.protocol !== "file:") {
    const response = await fetch(url);
    return response.ok ? await response.bytes() : undefined;
  }
  try {
    // Each file names the next, so waiting for another thread to read it gains nothing.
    return Deno.readFileSync(url);
  } catch {
    return undefined;
  }
}
