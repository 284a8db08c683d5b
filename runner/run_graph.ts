/** Runs a graph over a list of files, from setting up the workers to closing the output folder. */

import { posix } from "node:path";
import { folderCache, NO_CACHE } from "./cache.ts";
import { CodeDigests } from "./code_digest.ts";
import { explainMiss } from "./explain_miss.ts";
import type { Graph, GraphNode } from "./graph.ts";
import { ManifestStore, type NodeRecord } from "./manifest.ts";
import { naturalOrder } from "./natural_order.ts";
import { suggestNames } from "./nearest_name.ts";
import { OutputFolder } from "./output_folder.ts";
import { type Progress, RunLog } from "./run_log.ts";
import { Scheduler } from "./scheduler.ts";
import type { Report, SourceItem } from "./stage.ts";
import { type ResultRow, TaskDispatcher } from "./task_dispatcher.ts";
import { seedOf } from "./task_runner.ts";
import { UsageError } from "./usage_error.ts";
import { WorkerPool } from "./worker_pool.ts";

/** How to run a graph. */
export interface GraphOptions {
  readonly jobs: number;
  /** The cache's folder; none if absent. */
  readonly cache?: string;
  /** Nodes that run even when cached, or true for all. */
  readonly force?: boolean | readonly string[];
  readonly dryRun?: boolean;
  /** Whether the files add to the output folder rather than replace the last run's. */
  readonly lasting?: boolean;
  /** The names of items that are left out on purpose, and whose earlier files therefore stay. */
  readonly spared?: ReadonlySet<string>;
  /** Leaves the output folder alone. Reports are still made. */
  readonly writesNothing?: boolean;
  /** The outputs that the caller wants in `rows`, each as `node.output`. */
  readonly collect?: readonly string[];
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** What a run did. */
export interface GraphResult {
  readonly log: RunLog;
  /** About the run as a whole. */
  readonly warnings: readonly string[];
  /** By the node's name, in natural order of the items. */
  readonly rows: ReadonlyMap<string, readonly ResultRow[]>;
  readonly reports: ReadonlyMap<string, Report>;
}

/** Rejects with the signal's reason if it aborts; finished tasks are in the cache by then. */
export async function runGraph(
  graph: Graph,
  items: readonly SourceItem[],
  options: GraphOptions,
): Promise<GraphResult> {
  const { jobs, signal, dryRun = false, lasting = false } = options;
  signal?.throwIfAborted();
  const forced = forcedNodes(graph, options.force);
  const records = await recordNodes(graph);
  const before = dryRun ? (await new ManifestStore(graph.output).read()).nodes : {};
  const output = dryRun || options.writesNothing
    ? undefined
    : await OutputFolder.open(graph.output, { lasting });
  const log = new RunLog(graph.nodes.map(({ id }) => id), options.onProgress);
  const warnings: string[] = [];
  const keeps = ({ name, stage }: GraphNode, output: string): boolean =>
    stage.report !== undefined || (options.collect ?? []).includes(`${name}.${output}`);
  const kept = graph.nodes
    .filter((node) => Object.keys(node.stage.outputs).some((output) => keeps(node, output)));
  const rows = new Map(kept.map(({ name }): [string, ResultRow[]] => [name, []]));

  const pool = new WorkerPool(jobs);
  const cache = options.cache === undefined
    ? NO_CACHE
    : folderCache(options.cache, (text) => warnings.push(text));
  const code = new Map(Object.entries(records).map(([id, record]) => [id, record.code]));
  const dispatcher = new TaskDispatcher({
    environment: { cache, pool, code, forced, dryRun, seed: graph.seed },
    // Enough items to keep every worker fed while others wait for the disk.
    window: 2 * jobs + 2,
    explainMiss: ({ id }) => explainMiss(records[id], before[id]),
    log,
    signal,
    output,
    rows,
    keeps,
  });
  const stop = (): void => pool.close();
  signal?.addEventListener("abort", stop);
  try {
    await new Scheduler(graph, dispatcher).run(items);
  } finally {
    signal?.removeEventListener("abort", stop);
    stop();
  }
  signal?.throwIfAborted();

  const ids = graph.nodes.map(({ from }) => from);
  for (const list of rows.values()) {
    list.sort((a, b) => naturalOrder(a.name, b.name) || ids.indexOf(a.from) - ids.indexOf(b.from));
  }
  const reports = new Map<string, Report>();
  for (const node of kept.filter(({ stage }) => stage.report && !dryRun)) {
    if (reports.has(node.name)) continue;
    const report = await writeReport(node, rows.get(node.name)!, output, log);
    if (report) reports.set(node.name, report);
  }
  if (output) {
    const failed = new Set(log.failures.map(({ name }) => name));
    const removed = await output.close(records, failed, options.spared);
    if (removed > 0) warnings.push(`Removed ${removed} outdated file(s) of an earlier run.`);
  }
  log.sort();
  return { log, warnings, rows, reports };
}

function forcedNodes(graph: Graph, force: GraphOptions["force"]): Set<string> {
  const names = [...new Set(graph.nodes.map(({ name }) => name))];
  const forced = force === true ? names : force || [];
  const unknown = forced.find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const suggestion = suggestNames(unknown, names);
    throw new UsageError(`Cannot force "${unknown}": the pipeline has no such node. ${suggestion}`);
  }
  return new Set(forced);
}

async function recordNodes(graph: Graph): Promise<Record<string, NodeRecord>> {
  const digests = new CodeDigests();
  const records: Record<string, NodeRecord> = {};
  for (const node of graph.nodes) {
    const { stage, params } = node;
    const code = await digests.of([stage.module, ...stage.uses?.(params) ?? []]);
    records[node.id] = { code, params, seed: seedOf(node, graph.seed) };
  }
  return records;
}

async function writeReport(
  node: GraphNode,
  rows: readonly ResultRow[],
  output: OutputFolder | undefined,
  log: RunLog,
): Promise<Report | undefined> {
  if (rows.length === 0) return undefined;
  let report: Report | undefined;
  try {
    report = node.stage.report!(rows, node.params);
    if (!output || node.exportFolder === undefined) return report;
    for (const [name, content] of Object.entries(report.files ?? {})) {
      await output.write(posix.join(node.exportFolder, name), content, "");
    }
  } catch (error) {
    log.failures.push({ node: node.id, name: node.name, message: (error as Error).message });
    log.expect(1);
    log.count(node.id, "failed");
  }
  return report;
}
