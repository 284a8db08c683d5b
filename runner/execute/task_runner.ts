/** Gets one task's result: from the cache if it is there, else from a worker. */

import { join } from "node:path";
import { type Cache, NO_CACHE } from "../cache/cache.ts";
import { canonicalJson, digest } from "../cache/digest.ts";
import type { FileUses } from "../cache/file_uses.ts";
import { changedFile } from "../code/code_digest.ts";
import type { CodeOfRun } from "../code/code_of_run.ts";
import { type ParamFile, readParamFile } from "../config/file_params.ts";
import type { GraphNode } from "../graph/graph.ts";
import type { Files, SourceItem } from "../stage.ts";
import { type CachedFiles, type FindExported, findFiles, toCachedFiles } from "./cached_files.ts";
import type { Executor } from "./executor.ts";
import type { Artifacts, TaskResult } from "./job.ts";

/** A file, a part that was fanned out of one, or a gathered group. */
export type Item = Pick<SourceItem, "name" | "group" | "folders" | "files"> & {
  readonly path?: string;
  /** Of a group: the folder of its first file. */
  readonly folder?: string;
  /** Of a group: its members' files. */
  readonly members?: readonly string[];
};

/** One node, for one item or one gathered group. */
export interface Task {
  readonly node: GraphNode;
  /** Its name and folders pick files and parameters, and never reach the stage. */
  readonly item: Item;
  readonly inputs: readonly Artifacts[];
  /** Absent if the run has no output folder. */
  readonly findExported?: FindExported;
  /** Hears what the running stage says it is doing. */
  readonly onProgress?: (text: string) => void;
}

/** What became of a task. Only a dry run leaves one pending. */
export type TaskOutcome =
  | {
    state: "ran" | "cached";
    key?: string;
    seed?: number;
    result: TaskResult;
    files: readonly Files[];
  }
  | { state: "pending"; reason: string; result?: TaskResult };

/** Where the tasks of a run are looked up and run. */
export interface TaskEnvironment {
  readonly cache: Cache;
  readonly executor: Executor;
  readonly seed: number;
  readonly code: CodeOfRun;
  readonly fileUses: FileUses;
  /** The names of the nodes that must run even when cached. */
  readonly forced: ReadonlySet<string>;
  readonly dryRun: boolean;
  /** Tells a dry run why the cache has no result for a node. */
  explainMiss(node: GraphNode): string;
}

/** The seed as a node sees it: only random stages may depend on it. */
export function seedOf({ stage, params }: GraphNode, seed: number): number {
  const random = typeof stage.random === "function" ? stage.random(params) : stage.random;
  return random ? seed : 0;
}

// 52 bits, which a number holds exactly.
const SEED_DIGITS = 13;

/** @throws {Error} with the stage's message if it fails. */
export async function runTask(task: Task, environment: TaskEnvironment): Promise<TaskOutcome> {
  const itemFiles = filesOfItem(task);
  const outcome = await findOrRun(task, itemFiles, environment);
  await environment.fileUses.add(task.node, itemFiles, task.inputs[0]);
  return outcome;
}

async function findOrRun(
  task: Task,
  itemFiles: Readonly<Record<string, ParamFile>>,
  environment: TaskEnvironment,
): Promise<TaskOutcome> {
  const { node, inputs, onProgress } = task;
  const code = environment.code.get(node.id)!;
  const cache = code.unknown ? NO_CACHE : environment.cache;
  const named = Object.entries({ ...node.paramFiles, ...itemFiles });
  const given = { ...node.params, ...Object.fromEntries(named.map(([k, f]) => [k, f.digest])) };
  const params = node.stage.resolve?.(given, task.item.folders) ?? given;
  const seed = seedOf(node, environment.seed);
  const content = inputs.map(digestsOf);
  const key = digest(canonicalJson([code.digest, params, seed, content]));
  const taskSeed = parseInt(digest(canonicalJson([seed, content])).slice(0, SEED_DIGITS), 16);
  const recordedSeed = node.stage.random ? taskSeed : undefined;
  // Files have an entry of their own, so that turning `export` on does not rerun the stage.
  const filesKey = ({ items }: TaskResult): string =>
    digest(canonicalJson(["files", key, items.map(({ outputs }) => digestsOf(outputs))]));
  const wantsFiles = node.exportFolder !== undefined && node.stage.files !== undefined;
  const { module, bulkyFiles = false } = node.stage;

  const forced = environment.forced.has(node.name);
  const cached = forced ? undefined : await cache.read<TaskResult>(key);
  const kept = cached && (wantsFiles ? await cache.read<CachedFiles[]>(filesKey(cached)) : []);
  if (cached && kept) {
    const files = environment.dryRun ? [] : findFiles(kept, cached, task.findExported);
    if (files) return { state: "cached", key, seed: recordedSeed, result: cached, files };
  }
  if (environment.dryRun) {
    const miss = cached ? "only its export is missing" : environment.explainMiss(node);
    return { state: "pending", reason: forced ? "forced" : miss, result: cached };
  }

  const paramFiles = Object.fromEntries(named.map(([param, { bytes }]) => [param, bytes]));
  const work = { module, modules: node.modules, params, paramFiles, inputs };
  const job = { ...work, seed, taskSeed, result: cached, wantsFiles, compress: cache !== NO_CACHE };
  const { result, files, cacheable } = await environment.executor
    .perform(node, job, { item: task.item.name, progress: onProgress });
  // A worker reads the code later than it was hashed, and so may have run an edited version.
  const fitsKey = cache === NO_CACHE ? !code.unknown : !changedFile(code);
  if (cacheable && fitsKey && !cached) await cache.write(key, result);
  if (cacheable && fitsKey && files && !kept) {
    await cache.write(filesKey(result), files.map((each) => toCachedFiles(each, bulkyFiles)));
  }
  const state = kept || cached && bulkyFiles === true ? "cached" : "ran";
  return { state, key: fitsKey ? key : undefined, seed: recordedSeed, result, files: files ?? [] };
}

function filesOfItem({ node, item }: Task): Record<string, ParamFile> {
  const files = Object.entries(node.stage.folderParams ?? {}).flatMap(([param, suffix]) => {
    const folder = node.written[param];
    return typeof folder === "string"
      ? [[param, readParamFile(join(folder, item.name + suffix))]]
      : [];
  });
  return Object.fromEntries(files);
}

/** One hash of all that a task made. */
export function hashOfResult({ items }: TaskResult): string {
  return digest(canonicalJson(items.map(({ label, outputs }) => [label, digestsOf(outputs)])));
}

function digestsOf(artifacts: Artifacts): Record<string, string> {
  return Object.fromEntries(Object.entries(artifacts).map(([name, { digest }]) => [name, digest]));
}
