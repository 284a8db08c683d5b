/** Gets one task's result: from the cache if it is there, else from a worker. */

import type { Cache } from "./cache.ts";
import { canonicalJson, digest } from "./digest.ts";
import type { GraphNode } from "./graph.ts";
import type { Artifacts, TaskResult } from "./job.ts";
import type { Files } from "./stage.ts";
import type { WorkerPool } from "./worker_pool.ts";

/** One node, for one item or one gathered group. */
export interface Task {
  readonly node: GraphNode;
  readonly folders: readonly string[];
  readonly inputs: readonly Artifacts[];
}

/** What became of a task. Only a dry run leaves one pending. */
export type TaskOutcome =
  | { state: "ran" | "cached"; result: TaskResult; files: readonly Files[] }
  | { state: "pending"; because: "forced" | "no result" | "no files" };

/** What all the tasks of a run share. */
export interface TaskEnvironment {
  readonly cache: Cache;
  readonly pool: WorkerPool;
  readonly seed: number;
  /** The hash of each node's code, by its id. */
  readonly code: ReadonlyMap<string, string>;
  /** The names of the nodes that must run even when cached. */
  readonly forced: ReadonlySet<string>;
  readonly dryRun: boolean;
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
  const { node, inputs } = task;
  const { cache, pool } = environment;
  const params = node.stage.resolve?.(node.params, task.folders) ?? node.params;
  const seed = seedOf(node, environment.seed);
  const content = inputs.map(digestsOf);
  const key = digest(canonicalJson([environment.code.get(node.id), params, seed, content]));
  // Files have an entry of their own, so that turning `export` on does not rerun the stage.
  const filesKey = ({ items }: TaskResult): string =>
    digest(canonicalJson([key, items.map(({ outputs }) => digestsOf(outputs))]));
  const wantsFiles = node.exportFolder !== undefined && node.stage.files !== undefined;

  const forced = environment.forced.has(node.name);
  const known = forced ? undefined : await cache.read<TaskResult>(key);
  if (known) {
    const files = wantsFiles ? await cache.read<Files[]>(filesKey(known)) : [];
    if (files) return { state: "cached", result: known, files };
  }
  if (environment.dryRun) {
    return { state: "pending", because: forced ? "forced" : known ? "no files" : "no result" };
  }

  const taskSeed = parseInt(digest(canonicalJson([seed, content])).slice(0, SEED_DIGITS), 16);
  const { module } = node.stage;
  const job = { module, params, inputs, seed, taskSeed, result: known, wantsFiles };
  const { result, files, cacheable } = await pool.run(job);
  if (cacheable && !known) await cache.write(key, result);
  if (cacheable && files) await cache.write(filesKey(result), files);
  return { state: "ran", result, files: files ?? [] };
}

function digestsOf(artifacts: Artifacts): Record<string, string> {
  return Object.fromEntries(Object.entries(artifacts).map(([name, { digest }]) => [name, digest]));
}
