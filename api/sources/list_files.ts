/** Expands files, folders and globs into a list of files. */

import { basename, dirname, join } from "node:path";
import { describeFileError } from "../../platform/describe_file_error.ts";
import { nearestName } from "../../runner/config/nearest_name.ts";
import { naturalOrder } from "../../runner/natural_order.ts";
import { UsageError } from "../../runner/usage_error.ts";
import { expandGlob } from "./expand_glob.ts";

/** A file, and how it was found. */
export interface FoundFile {
  readonly path: string;
  /** The folder that was given, or that holds the file or the glob. */
  readonly base: string;
  /** Whether the user named this very file. */
  readonly named: boolean;
  /** Whether it is a pipe or a device, which can be read only once, so only the run may read it. */
  readonly isPipe?: boolean;
  /** If `path` is a folder: its loose tiles, or its metadata and the files which that lists. */
  readonly files?: readonly string[];
  /** Whether that folder's own name gives the grid of its loose tiles. */
  readonly namesGrid?: boolean;
}

/** A folder whose contents cannot be listed. */
export interface UnreadableFolder extends FoundFile {
  readonly cause: string;
}

/** The files of some paths. */
export interface Listing {
  readonly files: readonly FoundFile[];
  /** The real paths of the folders that were searched. */
  readonly folders: ReadonlySet<string>;
  readonly unreadable: readonly UnreadableFolder[];
}

const GLOB = /[*?[{]/;
const CLUTTER = /^(\..*|thumbs\.db|desktop\.ini|__macosx)$/i;

/** A folder that is one puzzle. If it was given itself, its name counts from the folder above. */
export function listedFolder(path: string, base: string, files: readonly string[]): FoundFile {
  return { path, base: base === path ? dirname(base) : base, named: true, files };
}

/**
 * Folders are searched to any depth, without hidden files. `what` names the paths in messages.
 *
 * @throws {UsageError} if a path does not exist, or a glob matches nothing.
 */
export async function listFiles(paths: readonly string[], what: string): Promise<Listing> {
  const files = new Map<string, FoundFile>();
  const folders = new Set<string>();
  const unreadable = new Map<string, UnreadableFolder>();

  const add = (path: string, base: string): void => {
    if (!files.has(path)) files.set(path, { path, base, named: false });
  };
  const open = (path: string, base: string): Promise<Deno.DirEntry[]> =>
    entriesOf(path).catch((error) => {
      unreadable.set(path, { path, base, named: false, cause: describeFileError(error) });
      return [];
    });
  const visitFolder = async (path: string, base: string, above: string[]): Promise<void> => {
    const real = await Deno.realPath(path).catch(() => path);
    if (above.includes(real)) return;
    folders.add(real);
    for (const { name, isFile, isDirectory } of await open(path, base)) {
      if (isFile) add(join(path, name), base);
      else await (isDirectory ? visitFolder : visit)(join(path, name), base, [...above, real]);
    }
  };
  const visit = async (path: string, base: string, above: string[]): Promise<void> => {
    // A broken link is listed, so that reading it fails with its name.
    const info = await Deno.stat(path).catch(() => undefined);
    if (info?.isDirectory) await visitFolder(path, base, above);
    else if (!info || info.isFile) add(path, base);
  };
  const visitGlob = async (pattern: string): Promise<void> => {
    const { base, matches, searched } = await expandGlob(pattern);
    const before = unreadable.size;
    for (const folder of searched) await open(folder, base);
    const wanted = matches.filter((path) => !CLUTTER.test(basename(path))).sort(naturalOrder);
    if (wanted.length === 0 && unreadable.size === before) {
      const hint = await suggestNearest(pattern);
      throw new UsageError(`No file matches the ${what} ${pattern}.${hint}`);
    }
    for (const match of wanted) await visit(match, base, []);
  };

  for (const path of paths) {
    const info = await Deno.stat(path).catch((error: Error) => error);
    if (!(info instanceof Error)) {
      if (info.isDirectory) await visitFolder(path, path, []);
      else files.set(path, { path, base: dirname(path), named: true, isPipe: !info.isFile });
    } else if (GLOB.test(path)) await visitGlob(path);
    else {
      const hint = await suggestNearest(path);
      throw new UsageError(`Cannot read the ${what} ${path}: ${describeFileError(info)}.${hint}`);
    }
  }
  return { files: [...files.values()], folders, unreadable: [...unreadable.values()] };
}

/** A sentence that names the file most like a missing one in the same folder, or "". */
async function suggestNearest(missing: string): Promise<string> {
  const entries = await Array.fromAsync(Deno.readDir(dirname(missing))).catch(() => []);
  const nearest = nearestName(basename(missing), entries.map(({ name }) => name).sort());
  // A name that is not UTF-8 is listed, but cannot be opened, and would suggest itself.
  return nearest && nearest !== basename(missing) ? ` Did you mean "${nearest}"?` : "";
}

/** Without clutter, in natural order. */
async function entriesOf(folder: string): Promise<Deno.DirEntry[]> {
  const entries = await Array.fromAsync(Deno.readDir(folder));
  return entries.filter(({ name }) => !CLUTTER.test(name))
    .sort((a, b) => naturalOrder(a.name, b.name));
}
