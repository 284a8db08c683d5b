/** Pairs each puzzle with its original picture or its answer file, by name. */

import { dirname, join, parse, sep } from "node:path";
import type { SourceItem } from "../../runner/stage.ts";
import { isAnswerFile } from "../../stages/formats/solution_file.ts";
import { isPicture } from "./file_kinds.ts";
import type { ListedFile } from "./list_files.ts";
import { foldName, stemOf } from "./name_items.ts";

async function isAnswer(path: string): Promise<boolean> {
  return /\.json$/i.test(path) && await Deno.readFile(path).then(isAnswerFile, () => false);
}

/** How many folders, counted upwards from the files, have equal names. */
function sharedFolders(first: string, second: string): number {
  const [a, b] = [first, second].map((path) => foldName(dirname(path)).split(sep).reverse());
  const shared = a.findIndex((step, at) => step !== b[at]);
  return shared < 0 ? a.length : shared;
}

/**
 * Among references with the puzzle's stem, the one in the most alike folders wins, and an answer
 * beats a picture. Without any, an answer file beside the puzzle serves. If two are equally good,
 * neither is used.
 */
export async function matchReferences(
  items: readonly SourceItem[],
  references: readonly ListedFile[],
  warn: (text: string) => void,
): Promise<SourceItem[]> {
  const usable: { path: string; answer: boolean }[] = [];
  for (const { path } of references) {
    const answer = await isAnswer(path);
    if (answer || await isPicture(path)) usable.push({ path, answer });
  }
  const byStem = Map.groupBy(usable, (file) => foldName(stemOf(file)));
  const onlyPair = items.length === 1 && references.length === 1 && references[0].named;

  const matched: SourceItem[] = [];
  for (const item of items) {
    const ranked = (onlyPair ? usable : byStem.get(foldName(stemOf(item))) ?? [])
      .map(({ path, answer }) => ({
        path,
        merit: 4 * sharedFolders(path, item.path) + (answer ? 2 : 0) +
          Number(foldName(parse(path).base) === foldName(parse(item.path).base)),
      }))
      .sort((a, b) => b.merit - a.merit);
    const [best, runnerUp] = ranked;
    if (runnerUp && runnerUp.merit === best.merit) {
      warn(`Both ${best.path} and ${runnerUp.path} could be ${item.name}'s reference. Remove one.`);
      matched.push(item);
      continue;
    }
    const beside = join(dirname(item.path), `${stemOf(item)}.json`);
    const referencePath = best?.path ?? (await isAnswer(beside) ? beside : undefined);
    matched.push({ ...item, referencePath });
  }
  return matched;
}
