/** Keeps the record of every finished run in the cache's folder, where later runs do not replace it. */

import { join } from "node:path";
import { writeAtomically } from "../../platform/write_atomically.ts";
import { canonicalJson, digest } from "../cache/digest.ts";
import { recordPath } from "./record_store.ts";
import type { RunRecord } from "./run_record.ts";

const ID_DIGITS = 8;
const RECORD_FILE = /^[0-9a-f]{8}\.json$/;

/** Runs with the same code, parameters, seed, inputs and outputs have the same id. */
export function runId({ nodes, seed, items, files }: RunRecord): string {
  const steps = nodes.map(({ id, code, params, inputs }) => [id, code, params, inputs]);
  const inputs = items.map(({ name, hashes }) => [name, hashes]);
  return digest(canonicalJson([steps, seed, inputs, files])).slice(0, ID_DIGITS);
}

/** Where the record with this id would be. */
export function historyPath(cache: string, id: string): string {
  return join(cache, "runs", `${id}.json`);
}

/** Copies a saved record. It ignores a failure, since the cache has warned of its own. */
export async function addToHistory(record: RunRecord): Promise<void> {
  if (record.cache === undefined) return;
  const path = historyPath(record.cache, runId(record));
  await Deno.readFile(recordPath(record.output))
    .then((bytes) => writeAtomically(path, bytes)).catch(() => {});
}

/** The ids of the kept runs, the latest first. */
export async function keptRuns(cache: string): Promise<string[]> {
  const entries = await Array.fromAsync(Deno.readDir(join(cache, "runs"))).catch(() => []);
  const runs: { id: string; time: number }[] = [];
  for (const { name } of entries.filter(({ name }) => RECORD_FILE.test(name))) {
    const id = name.slice(0, ID_DIGITS);
    const info = await Deno.stat(historyPath(cache, id)).catch(() => undefined);
    if (info) runs.push({ id, time: info.mtime?.getTime() ?? 0 });
  }
  return runs.sort((a, b) => b.time - a.time).map(({ id }) => id);
}
