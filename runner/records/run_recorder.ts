/** Keeps the record of one run up to date, in memory and in the output folder. */

import { posix } from "node:path";
import config from "../../deno.json" with { type: "json" };
import { describeFileError } from "../../platform/describe_file_error.ts";
import type { RunLog } from "../execute/run_log.ts";
import { pipelineOf } from "../graph/describe_graph.ts";
import type { Graph } from "../graph/graph.ts";
import { isLeftOut } from "../output/is_left_out.ts";
import type { OutputFolder } from "../output/output_folder.ts";
import { readRecord, recordPath, shardRecordPaths, writeRecord } from "./record_store.ts";
import { relocate } from "./relocate.ts";
import { RECORD_FORMAT, type RunRecord } from "./run_record.ts";

type RunSetup = Pick<
  RunRecord,
  "nodes" | "items" | "spared" | "cache" | "lasting" | "shard" | "git" | "sources"
>;
type ItemsAndTasks = Pick<RunRecord, "items" | "tasks">;

const NOTHING: ItemsAndTasks = { items: [], tasks: [] };

/** The wanted items, with their tasks and those of their parts. */
function selectItems(work: ItemsAndTasks, isWanted: (name: string) => boolean): ItemsAndTasks {
  const items = work.items.filter(({ name }) => isWanted(name));
  const names = new Set(items.map(({ name }) => name));
  const others = new Set(work.items.map(({ name }) => name).filter((name) => !names.has(name)));
  const tasks = work.tasks
    .filter(({ item }) => names.has(item) || (!others.has(item) && names.has(posix.dirname(item))));
  return { items, tasks };
}

/** The record of a run that is under way. */
export class RunRecorder {
  readonly #start: number = performance.now();
  #record: RunRecord;
  #inherited: ItemsAndTasks = NOTHING;

  constructor(graph: Graph, setup: RunSetup) {
    this.#record = {
      format: RECORD_FORMAT,
      complete: false,
      versions: { retile: config.version, deno: Deno.version.deno, platform: Deno.build.target },
      started: new Date().toISOString(),
      seconds: 0,
      output: graph.output,
      seed: graph.seed,
      pipeline: pipelineOf(graph),
      ...setup,
      tasks: [],
      files: {},
      reports: {},
    };
  }

  get record(): RunRecord {
    return this.#record;
  }

  /** Carries over, from the folder's last record, the items whose files will stay there. */
  async inherit(): Promise<void> {
    const { output, lasting, shard } = this.#record;
    const spared = new Set(this.#record.spared);
    if (shard || (!lasting && spared.size === 0)) return;
    const saved = await readRecord(recordPath(output)).catch(() => undefined);
    if (saved?.lasting !== lasting) return;
    const { earlier = NOTHING, ...last } = relocate(saved, output);
    // A name is in both if the last command failed on it, and so left the earlier result.
    const older = new Set(earlier.items.map(({ name }) => name));
    const newer = selectItems(last, (name) => !older.has(name));
    const all = {
      items: [...earlier.items, ...newer.items],
      tasks: [...earlier.tasks, ...newer.tasks],
    };
    this.#inherited = selectItems(all, (name) => lasting || isLeftOut(name, spared));
    const now = new Set(this.#record.items.map(({ name }) => name));
    this.#setEarlier((name) => !now.has(name));
  }

  /** Adds what the log has, and the rest of what is known at the end. */
  end(
    log: RunLog,
    ending: Pick<RunRecord, "complete" | "reports"> & Partial<Pick<RunRecord, "files">>,
    output?: OutputFolder,
  ): void {
    log.sort();
    const items = this.#record.items.map((item) => ({
      ...item,
      hashes: log.hashes.get(item.name),
    }));
    const seconds = Math.round(performance.now() - this.#start) / 1000;
    const files = output?.digests() ?? {};
    this.#record = { ...this.#record, files, ...ending, seconds, items, tasks: log.records };
    if (!output || !this.#record.lasting) return;
    const now = new Set(items.map(({ name }) => name));
    const staying = new Set(output.earlier().map(({ path }) => path));
    const tasksOf = Map.groupBy(this.#inherited.tasks, ({ item }) => item);
    this.#setEarlier((name) => {
      const paths = tasksOf.get(name)?.flatMap(({ files = [] }) => files) ?? [];
      return paths.length > 0 ? paths.some((path) => staying.has(path)) : !now.has(name);
    });
  }

  #setEarlier(stays: (name: string) => boolean): void {
    const earlier = selectItems(this.#inherited, stays);
    this.#record = { ...this.#record, earlier: earlier.items.length > 0 ? earlier : undefined };
  }

  /** Writes the record as it stands, and returns a warning if that fails. */
  async save(): Promise<string | undefined> {
    const { output, shard, complete } = this.#record;
    const path = recordPath(output, shard);
    // A shard outdates the record of the last whole run, and a whole run outdates those of shards.
    const outdated = shard ? [recordPath(output)] : complete ? await shardRecordPaths(output) : [];
    try {
      await writeRecord(path, this.#record);
    } catch (error) {
      return `Cannot write the run record ${path}: ${describeFileError(error)}.`;
    }
    for (const old of outdated) await Deno.remove(old).catch(() => {});
    return undefined;
  }
}
