/** Picks out the exported tile folders among the input, each of which is one puzzle. */

import { basename, dirname, join, relative, sep } from "node:path";
import { METADATA_FILE } from "../../stages/formats/tile_folder.ts";
import { type FoundFile, listedFolder } from "./list_files.ts";

/**
 * In a run's output, each step has a tile folder for the same puzzle: `original/7`, `edges/7`. Only
 * the unfiltered one is kept, and is named as if its step's folder had been given.
 */
function withoutLaterSteps(
  folders: readonly FoundFile[],
  filtered: ReadonlySet<string>,
  warn: (text: string) => void,
): FoundFile[] {
  const stepsOf = ({ base, path }: FoundFile): string[] => relative(base, path).split(sep);
  const puzzles = Map.groupBy(folders, (folder) => {
    const [step, ...name] = stepsOf(folder);
    return name.length > 0 ? join(folder.base, "*", ...name) : join(folder.base, step);
  });
  const dropped = new Set<string>();
  const kept = [...puzzles.values()].flatMap((all) => {
    const plain = all.filter(({ path }) => !filtered.has(path));
    if (plain.length !== 1 || all.length === 1) return all;
    for (const folder of all) if (folder !== plain[0]) dropped.add(stepsOf(folder)[0]);
    return { ...plain[0], base: join(plain[0].base, stepsOf(plain[0])[0]) };
  });
  if (dropped.size === 0) return [...folders];
  warn(`Left out, as they hold filtered copies of the same puzzles: ${[...dropped].join(", ")}.`);
  return kept;
}

/** `others` are the files that lie in none of the folders. */
export async function findTileFolders(
  listed: readonly FoundFile[],
  warn: (text: string) => void,
): Promise<{ folders: FoundFile[]; others: FoundFile[] }> {
  const folders: FoundFile[] = [], filtered = new Set<string>();
  for (const { path, base } of listed.filter(({ path }) => basename(path) === METADATA_FILE)) {
    const { filesListedIn, isFilteredFolder } = await import(
      "../../stages/formats/read_tile_folder.ts"
    );
    const folder = dirname(path);
    const tiles = await Deno.stat(join(folder, "tiles")).catch(() => undefined);
    const metadata = await Deno.readFile(path).catch(() => new Uint8Array());
    const parts = filesListedIn(metadata).map((name) => join(folder, name));
    // With damaged metadata, a folder named tiles still shows what was meant.
    if (parts.length === 0 && !tiles?.isDirectory) continue;
    folders.push(listedFolder(folder, base, [path, ...parts]));
    if (isFilteredFolder(metadata)) filtered.add(folder);
  }
  const taken = new Set(folders.flatMap(({ path, files }) => [join(path, "tiles"), ...files!]));
  const others = listed.filter(({ path }) => !taken.has(path) && !taken.has(dirname(path)));
  return { folders: withoutLaterSteps(folders, filtered, warn), others };
}
