/** Finds the files that a pipeline runs on. What a plain `solve` does not need loads on demand. */

import { basename, dirname, sep } from "node:path";
import { PICTURE_FORMATS } from "../../image/codecs/picture_format.ts";
import { realPathOf } from "../../platform/file_identity.ts";
import type { Graph } from "../../runner/graph/graph.ts";
import type { SourceItem } from "../../runner/stage.ts";
import { UsageError } from "../../runner/usage_error.ts";
import { isCompanion, isPicture, isText } from "./file_kinds.ts";
import { findTileFolders } from "./find_tile_folders.ts";
import { type FoundFile, listFiles, type Listing, type UnreadableFolder } from "./list_files.ts";
import { isUnreadableFolder, nameItems } from "./name_items.ts";

const MAX_NAMED = 10;

interface FindOptions {
  /** Whether names leave out their folders where they can. */
  readonly flat?: boolean;
  /** Whether the output folder goes unused, and so may lie anywhere. */
  readonly writesNothing?: boolean;
  /** Whether tile folders are passed over. */
  readonly picturesOnly?: boolean;
  readonly warn: (text: string) => void;
}

/**
 * A folder that cannot be listed is an item too, which fails when the run tries to read it.
 *
 * @throws {UsageError} if there is nothing to run on, or the output would mix with it.
 */
export async function findItems(
  graph: Graph,
  { flat = false, writesNothing, picturesOnly, warn }: FindOptions,
): Promise<SourceItem[]> {
  const inputs = await listFiles(graph.input, "input");
  const references = await listFiles(graph.reference, "reference");
  for (const folder of references.unreadable) {
    const message = describeUnreadable(folder, "reference");
    if (references.files.length === 0) throw new UsageError(message);
    warn(message);
  }
  if (!writesNothing) {
    refuseOverlap(graph.output, inputs, "input");
    refuseOverlap(graph.output, references, "reference");
  }

  const withReferences = async (items: readonly SourceItem[]): Promise<SourceItem[]> =>
    (await import("./match_references.ts")).matchReferences(items, references.files, warn);
  const wires = graph.nodes.flatMap((node) => Object.values(node.inputs));
  if (graph.nodes.some(({ stageName }) => stageName === "check_pieces")) {
    const { findPieceSolutions } = await import("./find_piece_solutions.ts");
    const solutions = await findPieceSolutions(inputs.files, warn);
    if (solutions.length === 0) {
      throw new UsageError(`Found no solution of pieces (NAME.json) in ${graph.input.join(", ")}.`);
    }
    return await withReferences(nameItems(solutions, { flat }));
  }
  if (graph.nodes.some(({ stageName }) => stageName === "check_solution")) {
    const { findResults } = await import("./find_results.ts");
    const results = await findResults(inputs.files, references.files, warn);
    if (results.length > 0) return results;
    const input = graph.input.join(", ");
    throw new UsageError(`No result in ${input} has an answer file of its name in the reference.`);
  }
  const wantsText = wires.some(({ node, output }) => node === "input" && output === "text");
  const kind = wantsText ? "text files (.txt, .tsv, .csv)" : `pictures (${PICTURE_FORMATS})`;
  const { folders, others } = await findTileFolders(inputs.files, picturesOnly ? () => {} : warn);
  const splitsPieces = graph.nodes.find(({ stageName, params }) =>
    stageName === "split" && params.pieces === true
  );
  const chosen: FoundFile[] = wantsText || picturesOnly ? [] : folders;
  const ignored: string[] = [];
  for (const file of others) {
    const wanted = file.isPipe || (wantsText ? isText(file.path) : await isPicture(file.path));
    // A shell's `*` also names the answers that lie beside puzzles.
    if (wanted || (file.named && !splitsPieces && !isCompanion(file.path))) chosen.push(file);
    else if (!isCompanion(file.path)) ignored.push(basename(file.path));
  }
  if (chosen.length === 0) {
    const causes = inputs.unreadable.map((folder) => describeUnreadable(folder, "input"));
    throw new UsageError([`Found no ${kind} in ${graph.input.join(", ")}.`, ...causes].join("\n"));
  }
  if (ignored.length > 0) {
    const more = ignored.length > MAX_NAMED ? ` and ${ignored.length - MAX_NAMED} more` : "";
    warn(`Left out, as they are not ${kind}: ${ignored.slice(0, MAX_NAMED).join(", ")}${more}.`);
  }
  const puzzles = splitsPieces
    ? await (await import("./gather_pieces.ts")).gatherPieces(
      chosen,
      splitsPieces.params.find,
      warn,
    )
    : chosen;
  const items = nameItems(puzzles, { flat, unreadable: inputs.unreadable });
  if (!wires.some(({ node }) => node === "reference")) return items;
  const readable = items.filter((item) => !isUnreadableFolder(item));
  return [...await withReferences(readable), ...items.filter(isUnreadableFolder)];
}

function describeUnreadable({ path, cause }: UnreadableFolder, what: string): string {
  return `Cannot read the ${what} folder ${path}: ${cause}.`;
}

function refuseOverlap(output: string, listing: Listing, what: string): void {
  const real = realPathOf(output);
  const contains = (folder: string, path: string): boolean =>
    path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
  const holders = new Set(listing.files.map(({ path }) => dirname(path)));
  const clash = [...listing.folders].find((folder) => contains(folder, real)) ??
    [...holders].map(realPathOf).find((folder) => contains(real, folder));
  if (clash === undefined) return;
  throw new UsageError(
    `The output folder ${output} overlaps the ${what} in ${clash}, so results could overwrite it ` +
      "or be read back as input. Choose another with -o.",
  );
}
