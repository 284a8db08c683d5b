/**
 * The list of the files that retile wrote into a folder, kept in that folder's `.retile`.
 *
 * A file is first noted in a journal and only then put in place, so that a killed command leaves no
 * file unaccounted for. A command that ends merges the journals into `manifest.json`.
 */

import { dirname, join } from "node:path";
import { describeFileError } from "../../platform/describe_file_error.ts";
import { SCRATCH_NAME, writeAtomically } from "../../platform/write_atomically.ts";
import { canonicalJson } from "../cache/digest.ts";
import { isMapping } from "../config/problems.ts";
import { UsageError } from "../usage_error.ts";

const MANIFEST_FORMAT = 1;
const JOURNAL_SUFFIX = ".journal";

/** One file that retile wrote. A file that two inputs gave byte for byte is listed for each. */
export interface ListedFile {
  /** Inside the output folder, with `/` between folders. */
  readonly path: string;
  readonly digest: string;
  /** The name of the item that it is about; "" for a summary. */
  readonly item: string;
  /** Whether it outlasts later commands. False for `retile run`, whose next run replaces it. */
  readonly lasting: boolean;
  /** If `lasting`: the command that wrote it. Absent if retile 0.1.0 did, and left no record of it. */
  readonly command?: string;
  /** The path of the input that it came from, starting from the output folder, with `/`. */
  readonly input?: string;
  /** The hash of that input's contents. */
  readonly inputDigest?: string;
}

/** What a node was like when it last ran, which lets a dry run say what changed. */
export interface NodeRecord {
  readonly code: string;
  readonly params: Record<string, unknown>;
  readonly seed: number;
}

/** The contents of `manifest.json`. */
export interface Manifest {
  readonly files: readonly ListedFile[];
  readonly nodes: Readonly<Record<string, NodeRecord>>;
}

/** Whether a path with `/` or `\` between its folders cannot lead out of where it starts. */
export function staysInside(path: string): boolean {
  return path.split(/[\\/]/).every((step) => step !== ".." && step !== "");
}

// These two checks are written out, since building and running a schema would slow every start.
function isListedFile(value: unknown): value is ListedFile {
  if (!isMapping(value)) return false;
  const { path, digest, item, lasting, command = "", input = "", inputDigest = "" } = value;
  const texts = [path, digest, item, command, input, inputDigest];
  return texts.every((text) => typeof text === "string") && typeof lasting === "boolean" &&
    staysInside(path as string);
}

function isNodeRecord(value: unknown): value is NodeRecord {
  return isMapping(value) && typeof value.code === "string" && isMapping(value.params) &&
    typeof value.seed === "number";
}

/** The fields of a JSON object. Any other text has none. */
function parseFields(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/** Undefined if there is no such file. */
async function readText(path: string): Promise<string | undefined> {
  try {
    return await Deno.readTextFile(path);
  } catch (error) {
    const { NotFound, NotADirectory } = Deno.errors;
    if (error instanceof NotFound || error instanceof NotADirectory) return undefined;
    const cause = describeFileError(error);
    throw new UsageError(`Cannot read ${path}: ${cause}. Choose another output folder.`);
  }
}

/** The manifest of one output folder, with this command's journal. */
export class ManifestStore {
  /** Also where files are written before they are renamed into place. */
  readonly folder: string;
  readonly path: string;
  readonly #journal: string;
  /** The journals and scratch files of commands that never ended. */
  #leftovers: string[] = [];

  constructor(output: string) {
    this.folder = join(output, ".retile");
    this.path = join(this.folder, "manifest.json");
    this.#journal = join(this.folder, crypto.randomUUID() + JOURNAL_SUFFIX);
  }

  /** The manifest with the journals of unfinished commands, so a file may be listed twice. */
  async read(warn: (text: string) => void): Promise<Manifest> {
    const saved = await this.#readSaved(warn);
    const files = [...saved.files];
    for (const { name } of await Array.fromAsync(Deno.readDir(this.folder)).catch(() => [])) {
      const path = join(this.folder, name);
      if (name.endsWith(JOURNAL_SUFFIX)) {
        for (const file of await this.#readJournal(path)) files.push(file);
      }
      if (name.endsWith(JOURNAL_SUFFIX) || SCRATCH_NAME.test(name)) this.#leftovers.push(path);
    }
    return { files, nodes: saved.nodes };
  }

  /** Notes files that are about to be renamed into place from their `scratch` names. */
  addToJournal(files: readonly (ListedFile & { readonly scratch?: string })[]): void {
    // The line break comes first, so that a line which a full disk cut off does not spoil the next.
    const lines = files.map((file) => "\n" + JSON.stringify(file)).join("");
    if (lines !== "") Deno.writeTextFileSync(this.#journal, lines, { append: true });
  }

  /** Replaces the manifest, and removes the journals that it now covers. */
  async save({ files, nodes }: Manifest): Promise<void> {
    const distinct = new Map(files.map((file) => [`${file.path}\0${canonicalJson(file)}`, file]));
    const sorted = [...distinct.keys()].sort().map((key) => distinct.get(key));
    const text = canonicalJson({ format: MANIFEST_FORMAT, files: sorted, nodes }) + "\n";
    await writeAtomically(this.path, new TextEncoder().encode(text));
    for (const path of [...this.#leftovers, this.#journal]) await Deno.remove(path).catch(() => {});
    this.#leftovers = [];
  }

  async #readSaved(warn: (text: string) => void): Promise<Manifest> {
    const { path } = this;
    const text = await readText(path);
    if (text === undefined) return { files: [], nodes: {} };
    const { format, files, nodes = {} } = parseFields(text);
    if (Number(format) > MANIFEST_FORMAT) {
      const fix = "Update retile, or choose another output folder.";
      throw new UsageError(`${this.folder} was written by a newer retile. ${fix}`);
    }
    const hasNodes = isMapping(nodes) && Object.values(nodes).every(isNodeRecord);
    if (hasNodes && Array.isArray(files) && files.every(isListedFile)) {
      return { files, nodes: nodes as Manifest["nodes"] };
    }
    warn(
      `${path} is damaged, so retile no longer knows which files it wrote there, and will neither ` +
        "replace nor remove them. Delete the old results, or choose another output folder.",
    );
    return { files: [], nodes: {} };
  }

  async #readJournal(path: string): Promise<ListedFile[]> {
    const lines = (await readText(path) ?? "").split("\n");
    return lines.map(parseFields).flatMap(({ scratch, ...file }) => {
      if (!isListedFile(file)) return [];
      if (scratch === undefined) return file;
      if (typeof scratch !== "string" || !SCRATCH_NAME.test(scratch)) return [];
      this.#leftovers.push(join(dirname(this.folder), dirname(file.path), scratch));
      return file;
    });
  }
}
