/** Carries out one of the scheduler's tasks: runs it, exports its files and logs what happened. */

import { basename, posix } from "node:path";
import { unpackArtifacts } from "../cache/artifact.ts";
import type { GraphNode } from "../graph/graph.ts";
import type { OutputFolder } from "../output/output_folder.ts";
import type { Files, ReportRow } from "../stage.ts";
import type { TaskResult } from "./job.ts";
import type { RunLog } from "./run_log.ts";
import type { ItemOutputs } from "./scheduler.ts";
import {
  hashOfResult,
  type Item,
  runTask,
  type Task,
  type TaskEnvironment,
} from "./task_runner.ts";

/** One item's outputs from one node, and the files written for it. */
export interface ResultRow extends ReportRow<Record<string, unknown>> {
  readonly path?: string;
  readonly files: readonly string[];
}

/** What all the tasks of a run share. */
export interface DispatchOptions extends TaskEnvironment {
  readonly log: RunLog;
  readonly signal?: AbortSignal;
  /** Absent in a dry run. */
  readonly output?: OutputFolder;
  /** Whether an item's files replace all that the same command made of its input before. */
  readonly replacesAll: boolean;
  /** Filled with the results of the nodes that it has a list for, by the node's name. */
  readonly rows: ReadonlyMap<string, ResultRow[]>;
  /** Whether an output goes into `rows`, where it stays in memory until the run ends. */
  keeps(node: GraphNode, output: string): boolean;
}

/** The item that the task ran for, or those that it fanned out into. A failure is logged, not thrown. */
export async function dispatchTask(task: Task, options: DispatchOptions): Promise<ItemOutputs[]> {
  const { log, output, rows, keeps } = options;
  const { node, item } = task;
  const itemOf = (label: string): Item =>
    node.stage.kind === "fan-out" ? partOf(item, label) : item;
  const outputsOf = ({ items, skipped }: TaskResult): ItemOutputs[] =>
    skipped
      ? [{ item, outputs: "skipped" }]
      : items.map(({ label, outputs }) => ({ item: itemOf(label), outputs }));
  const findExported: Task["findExported"] = output &&
    ((label, suffix, hash) =>
      output.find(posix.join(node.exportFolder!, itemOf(label).name + suffix), hash));
  const onProgress = (message: string): void =>
    log.doing({ node: node.id, name: item.name, path: item.path, message });
  try {
    const outcome = await runTask({ ...task, findExported, onProgress }, options);
    if (outcome.state === "pending") {
      log.addToPlan(node.id, item, outcome.reason);
      return outcome.result ? outputsOf(outcome.result) : [{ item, outputs: "pending" }];
    }
    const { state, key, seed, result, files } = outcome;
    const exported: string[] = [];
    for (const [index, { label, outputs }] of result.items.entries()) {
      const { name, group, path } = itemOf(label);
      const paths = await exportFiles(node, itemOf(label), files[index], options);
      exported.push(...paths);
      const written = paths.map((path) => output!.fullPath(path));
      const row = { name, group, path, from: node.from, files: written };
      const kept = Object.entries(outputs).filter(([output]) => keeps(node, output));
      rows.get(node.name)?.push({
        ...row,
        outputs: await unpackArtifacts(Object.fromEntries(kept)),
      });
    }
    log.end({
      node: node.id,
      item: item.name,
      state,
      seconds: result.seconds,
      ...result.skipped ? {} : { key, seed, hash: hashOfResult(result) },
      figures: result.figures,
      notes: result.notes.length > 0 ? result.notes : undefined,
      files: exported.length > 0 ? exported : undefined,
    }, item.path);
    return outputsOf(result);
  } catch (error) {
    if (!options.signal?.aborted) log.fail(node.id, item, (error as Error).message);
    return [{ item, outputs: "failed" }];
  }
}

function partOf({ name, group, folders }: Item, label: string): Item {
  return { name: `${name}/${label}`, group, folders };
}

/** Returns the paths of the files inside the output folder. */
async function exportFiles(
  { exportFolder, stage }: GraphNode,
  item: Item,
  files: Files | undefined,
  { output, replacesAll, log }: DispatchOptions,
): Promise<string[]> {
  if (!output || !files || exportFolder === undefined) return [];
  const names = item.files?.map((file) => basename(file));
  const sources = (item.files ?? item.members ?? [item.path ?? item.name]).map((file) =>
    basename(file)
  );
  const sourced = stage.addSourceNames?.(files, sources) ?? files;
  const named = (names && stage.addNames?.(sourced, names)) ?? sourced;
  const byPath = Object.entries(named)
    .map(([suffix, content]) => [posix.join(exportFolder, item.name + suffix), content] as const);
  const origin = log.originOf(item.name, item.path ?? item.folder);
  await output.write(Object.fromEntries(byPath), origin, { replacesAll });
  return byPath.map(([path]) => path);
}
