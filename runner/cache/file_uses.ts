/**
 * Notices when a file that fits only one input, such as the costs of one set of tiles, is used with
 * another. A hash beside the file tells which input it is for. Without one, the cache remembers
 * the input that a file with these bytes was first used with.
 */

import { decodeText } from "../../platform/pure/decode_text.ts";
import type { ParamFile } from "../config/file_params.ts";
import type { Artifacts } from "../execute/job.ts";
import type { GraphNode } from "../graph/graph.ts";
import { naturalOrder } from "../natural_order.ts";
import { unpackArtifacts } from "./artifact.ts";
import { type Cache, NO_CACHE } from "./cache.ts";
import { canonicalJson, digest } from "./digest.ts";

/** A file that may belong to another input. */
interface SuspectFile {
  /** `NODE.PARAMETER`. */
  readonly key: string;
  readonly path: string;
  readonly input: string;
  /** False if it may well be right, but there is no cache to tell. */
  readonly isConflict: boolean;
}

/** The uses of such files in one run. */
export class FileUses {
  readonly #cache: Cache;
  readonly #firstUses: Map<string, Promise<string>> = new Map();
  readonly #suspects: SuspectFile[] = [];
  readonly #dryRun: boolean;

  constructor(cache: Cache, { dryRun }: { dryRun: boolean }) {
    this.#cache = cache;
    this.#dryRun = dryRun;
  }

  /**
   * Call it once a task has succeeded, so that a file which was refused is not taken as used.
   *
   * @throws {Error} if the hash beside the file is that of another input.
   */
  async add(
    { name, stage: { tiedParam } }: GraphNode,
    files: Readonly<Record<string, ParamFile>>,
    inputs: Artifacts,
  ): Promise<void> {
    const file = tiedParam && files[tiedParam.param];
    if (!file) return;
    const { param, input } = tiedParam;
    const hash = tiedParam.hash(await unpackArtifacts(inputs) as never);
    const stated = await Deno.readFile(`${file.path}.${input}`).then(decodeText, () => undefined);
    if (stated?.trim() === hash) return;
    if (stated !== undefined) {
      throw new Error(
        `its file in "${param}" was made for other ${input}, as ${file.path}.${input} shows. ` +
          `Make it again for these ${input}, whose hash is ${hash}, or restore the settings`,
      );
    }
    const key = digest(canonicalJson(["first use", file.digest, input]));
    if (!this.#firstUses.has(key)) this.#firstUses.set(key, this.#firstUse(key, hash));
    const isConflict = await this.#firstUses.get(key) !== hash;
    if (!isConflict && this.#cache !== NO_CACHE) return;
    this.#suspects.push({ key: `${name}.${param}`, path: file.path, input, isConflict });
  }

  /** One for each parameter that names suspect files. */
  warnings(): string[] {
    const suspects = this.#suspects.toSorted((a, b) =>
      naturalOrder(a.key + a.path, b.key + b.path)
    );
    const groups = Map.groupBy(suspects, ({ key, isConflict }) => `${key} ${isConflict}`);
    return [...groups.values()].map((group) => {
      const [{ key, path, input, isConflict }] = group;
      const others = new Set(group.map(({ path }) => path)).size - 1;
      const files = others > 0 ? `${path} and ${others} more` : path;
      const doubt = isConflict
        ? `${files} had been used with other ${input} before, and cannot be right for both`
        : `without a cache, nothing tells whether ${files} may belong to other ${input}`;
      return `${key}: ${doubt}. Make each file for its own ${input}; docs/extending.md tells how.`;
    });
  }

  async #firstUse(key: string, hash: string): Promise<string> {
    const first = await this.#cache.read<{ hash: string }>(key);
    if (!first && !this.#dryRun) await this.#cache.write(key, { hash });
    return first?.hash ?? hash;
  }
}
