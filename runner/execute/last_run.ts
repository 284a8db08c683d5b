/**
 * Tells that a run would only repeat the last one into its output folder, without reading its files.
 *
 * A run that goes well leaves one more entry in the cache: a hash of its set-up and of the stamps of
 * its input and output files, and the keys of its tasks. If all of that still holds, every task is
 * cached and every file is in place. A file can be written twice within one tick of the disk's
 * clock and keep its stamp, so as in git, the contents count too where a file was new.
 */

import { join } from "node:path";
import { type Cache, entryPaths } from "../cache/cache.ts";
import { digest } from "../cache/digest.ts";
import { stampFrom, statOrNothing } from "../cache/file_stamp.ts";
import { digestFile } from "../code/digest_file.ts";
import { ManifestStore } from "../output/manifest.ts";
import { readRecord, recordPath } from "../records/record_store.ts";
import type { RunRecord } from "../records/run_record.ts";

/** The coarsest clock of a disk, which is FAT's. Deno rounds `ctime` to seconds on any. */
const TICK_MS = 2000;

/** The state of some files. */
interface Fingerprint {
  /** When it was taken, in milliseconds since 1970. */
  readonly time: number;
  /** Absent if one of them is a pipe or a device, whose stamp says nothing. */
  readonly hash?: string;
}

/** What the cache keeps of the last run into one output folder. */
interface Entry {
  readonly setup: string;
  readonly inputs: Fingerprint;
  readonly outputs: Fingerprint;
  readonly keys: readonly string[];
}

function isNewAt(time: number, info: Deno.FileInfo | undefined): boolean {
  return Math.max(Number(info?.mtime ?? 0), Number(info?.ctime ?? 0)) >= time - TICK_MS;
}

function fingerprintOf(paths: Iterable<string>, time: number = Date.now()): Fingerprint {
  let states = "";
  for (const path of paths) {
    const info = statOrNothing(path);
    if (info && !info.isFile) return { time };
    states += `${stampFrom(info)} ${isNewAt(time, info) ? digestFile(path).digest : ""}\n`;
  }
  return { time, hash: digest(states) };
}

function stillHolds({ time, hash }: Fingerprint, paths: Iterable<string>): boolean {
  return hash !== undefined && fingerprintOf(paths, time).hash === hash;
}

function* filesOf({ output, files }: RunRecord): Generator<string> {
  yield recordPath(output);
  yield new ManifestStore(output).path;
  for (const path in files) yield join(output, path);
}

/** The last run into the output folder of a run that is about to start. */
export class LastRun {
  /** The run's tasks must use this cache, which notes their keys. */
  readonly cache: Cache;
  readonly #store: Cache;
  readonly #keys: Set<string> = new Set();
  readonly #key: string;
  readonly #setup: string;
  readonly #inputPaths: ReadonlySet<string>;
  readonly #inputs: Fingerprint;

  /** `planned` is the run's record before its first task. Call this before any of `inputs` is read. */
  constructor(planned: RunRecord, inputs: readonly string[], cache: Cache) {
    this.#store = cache;
    this.#key = digest(`last run into ${planned.output}`);
    this.#setup = digest(JSON.stringify({ ...planned, started: undefined, git: undefined }));
    this.#inputPaths = new Set(inputs);
    this.#inputs = fingerprintOf(this.#inputPaths);
    const noted = (key: string): string => (this.#keys.add(key), key);
    this.cache = {
      read: (key) => cache.read(noted(key)),
      write: (key, value) => cache.write(noted(key), value),
    };
  }

  /** Its record, if this run would only repeat it. The caller must hold the folder's lock. */
  async findIfSame(output: string): Promise<RunRecord | undefined> {
    const entry = await this.#store.read<Entry>(this.#key);
    if (entry?.setup !== this.#setup) return undefined;
    const isSameInput = entry.inputs.hash !== undefined && entry.inputs.hash === this.#inputs.hash;
    if (!isSameInput && !stillHolds(entry.inputs, this.#inputPaths)) return undefined;
    const record = await readRecord(recordPath(output)).catch(() => undefined);
    if (!record?.cache || !stillHolds(entry.outputs, filesOf(record))) return undefined;
    const pathOf = entryPaths(record.cache);
    const isUntouched = (key: string): boolean =>
      Number(statOrNothing(pathOf(key))?.mtime) <= entry.outputs.time - TICK_MS;
    if (!entry.keys.every(isUntouched)) return undefined;
    for (const key of entry.keys) this.#keys.add(key);
    return record;
  }

  /** Makes this run the last, once its record is saved. It must have had no failure and no warning. */
  async replace(record: RunRecord): Promise<void> {
    const outputs = fingerprintOf(filesOf(record));
    // The user may have edited a file after the run wrote or checked it.
    const started = Date.parse(record.started);
    for (const [name, written] of Object.entries(record.files)) {
      const path = join(record.output, name), info = statOrNothing(path);
      if (!info || isNewAt(started, info) && digestFile(path).digest !== written) return;
    }
    // The entries count as used now, but with a time that no later write can give them.
    const used = new Date(outputs.time - 2 * TICK_MS), pathOf = entryPaths(record.cache!);
    try {
      for (const key of this.#keys) Deno.utimeSync(pathOf(key), used, used);
    } catch {
      return; // A result was not cached, or is another user's.
    }
    const entry = { setup: this.#setup, inputs: this.#inputs, outputs, keys: [...this.#keys] };
    await this.#store.write(this.#key, entry satisfies Entry);
  }
}
