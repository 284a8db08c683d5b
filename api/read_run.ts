/** Reads what a run left behind. */

import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { unpackArtifacts } from "../runner/cache/artifact.ts";
import { folderCache } from "../runner/cache/cache.ts";
import type { TaskResult } from "../runner/execute/job.ts";
import { readRecord, recordPath, shardRecordPaths } from "../runner/records/record_store.ts";
import { relocate } from "../runner/records/relocate.ts";
import { historyPath } from "../runner/records/run_history.ts";
import type { RecordedTask, RunRecord } from "../runner/records/run_record.ts";
import { UsageError } from "../runner/usage_error.ts";
import type { Scores } from "../stages/score/score_report.ts";
import { cacheFolder } from "./defaults.ts";
import { scoresOf } from "./scores_of.ts";

export type {
  RecordedItem,
  RecordedNode,
  RecordedTask,
  RunRecord,
} from "../runner/records/run_record.ts";

/** A run's record, and the scores in its reports. */
export interface Run extends RunRecord {
  readonly scores: Scores;
}

/**
 * Reads the last run into an output folder, a record's file, or the run with that id in `cache`.
 * If the output has been moved along with the inputs and the cache, the paths follow.
 *
 * @throws {UsageError} if there is no run there.
 */
export async function readRun(place: string, { cache }: { cache?: string } = {}): Promise<Run> {
  const kept = historyPath(cacheFolder(cache), place);
  if (/^[0-9a-f]+$/.test(place) && !existsSync(place) && existsSync(kept)) place = kept;
  const isFile = await Deno.stat(place).then(({ isFile }) => isFile, () => false);
  const path = resolve(isFile ? place : recordPath(place));
  if (!existsSync(path)) {
    const fix = (await shardRecordPaths(place)).length > 0
      ? `It has only shards so far: complete it with "retile merge ${place}".`
      : `Give the output folder of "retile run" or "retile solve", or an id from "retile runs".`;
    throw new UsageError(`There is no run in ${place}. ${fix}`);
  }
  const saved = await readRecord(path);
  const folder = dirname(path);
  const record = basename(folder) === ".retile" ? relocate(saved, dirname(folder)) : saved;
  return { ...record, scores: scoresOf(record) };
}

/**
 * One task's outputs by name, or undefined if the cache does not have them. `label` picks a part
 * of a node that fans out.
 */
export async function loadOutputs(
  { cache }: Pick<RunRecord, "cache">,
  { key }: Pick<RecordedTask, "key">,
  label: string = "",
): Promise<Record<string, unknown> | undefined> {
  if (cache === undefined || key === undefined || !/^[0-9a-f]{64}$/.test(key)) return undefined;
  const result = await folderCache(cache, () => {}).read<TaskResult>(key);
  const part = result?.items.find((item) => item.label === label);
  // It rejects if it must make an output again, and the code has changed since the run.
  return part && await unpackArtifacts(part.outputs).catch(() => undefined);
}

/** Like {@link readRun}, but refuses a run that has not ended, and a single shard. */
export async function readFinishedRun(place: string, options: { cache?: string }): Promise<Run> {
  const run = await readRun(place, options);
  if (run.shard) throw new UsageError(`${place} is one shard. Merge the run first.`);
  if (!run.complete) throw new UsageError(`The run in ${place} has not ended. Run it again first.`);
  return run;
}
