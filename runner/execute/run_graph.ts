/** Runs a graph over a list of files, from setting up the workers to closing the output folder. */

import { posix } from "node:path";
import { folderCache, NO_CACHE } from "../cache/cache.ts";
import { explainMiss } from "../cache/explain_miss.ts";
import { FileUses } from "../cache/file_uses.ts";
import { codeOfRun, warningsOnCode } from "../code/code_of_run.ts";
import { ScanMemo } from "../code/scan_memo.ts";
import { describeNodes } from "../graph/describe_graph.ts";
import { filesReadBy } from "../graph/files_read_by.ts";
import type { Graph, GraphNode } from "../graph/graph.ts";
import { checkNodeNames } from "../graph/stop_at.ts";
import { naturalOrder } from "../natural_order.ts";
import { ManifestStore, type NodeRecord } from "../output/manifest.ts";
import { OutputFolder } from "../output/output_folder.ts";
import { removeOutdated } from "../output/remove_outdated.ts";
import { readSources } from "../records/read_sources.ts";
import { addToHistory } from "../records/run_history.ts";
import type { RecordedNode, RunRecord } from "../records/run_record.ts";
import { RunRecorder } from "../records/run_recorder.ts";
import type { Report, SourceItem } from "../stage.ts";
import { type DispatchOptions, dispatchTask, type ResultRow } from "./dispatch_task.ts";
import type { Executor } from "./executor.ts";
import { LastRun } from "./last_run.ts";
import { type RunListeners, RunLog, waitingFor } from "./run_log.ts";
import { Scheduler } from "./scheduler.ts";
import { releaseExecutor, takeExecutor } from "./spare_executor.ts";
import { seedOf } from "./task_runner.ts";

/** How to run a graph. */
export interface GraphOptions extends RunListeners {
  readonly jobs: number;
  /** One that several runs share, and that the caller disposes of. Default: one for this run. */
  readonly executor?: Executor;
  /** For the record. */
  readonly git?: RunRecord["git"];
  /** The cache's folder; none if absent. */
  readonly cache?: string;
  /** Nodes that run even when cached, or true for all. */
  readonly force?: boolean | readonly string[];
  readonly dryRun?: boolean;
  /**
   * Whether the files add to the output folder rather than replace the last run's. They then belong
   * to the command that the last node is named after.
   */
  readonly appends?: boolean;
  /** The names of items that are left out on purpose, and whose earlier files therefore stay. */
  readonly leftOut?: ReadonlySet<string>;
  /** Every item of the input, where the run takes only some. Their files are never changed. */
  readonly allItems?: readonly SourceItem[];
  /** The order in which the items are started, which changes no result. Default: as given. */
  readonly startOrder?: (items: readonly SourceItem[]) => readonly SourceItem[];
  /** Leaves the output folder alone. Reports are still made. */
  readonly writesNothing?: boolean;
  /** The outputs that the caller wants in `rows`, each as `node.output`. */
  readonly collect?: readonly string[];
  readonly signal?: AbortSignal;
  /** Makes this one shard of a run: it sums nothing up, and leaves the others' files alone. */
  readonly shard?: RunRecord["shard"];
  /** Called before the first task, with a record that has no tasks yet. */
  readonly onStart?: (record: RunRecord) => void;
}

/** What a run did. */
export interface GraphResult {
  readonly log: RunLog;
  readonly record: RunRecord;
  /** About the run as a whole. */
  readonly warnings: readonly string[];
  /** By the node's name, in natural order of the items. A run that is up to date has none. */
  readonly rows: ReadonlyMap<string, readonly ResultRow[]>;
  readonly reports: ReadonlyMap<string, Report>;
}

/** Rejects with the signal's reason if it aborts; finished tasks are in the cache by then. */
export async function runGraph(
  graph: Graph,
  items: readonly SourceItem[],
  options: GraphOptions,
): Promise<GraphResult> {
  const { jobs, signal, shard, force, dryRun = false, appends = false } = options;
  signal?.throwIfAborted();
  const forced = new Set(force === true ? graph.nodes.map(({ name }) => name) : force || []);
  checkNodeNames(graph, forced, "force");
  const warnings: string[] = [];
  const warn = (text: string): void => void warnings.push(text);
  const cache = options.cache === undefined ? NO_CACHE : folderCache(options.cache, warn);
  const memo = new ScanMemo();
  await memo.load(cache, graph.nodes.map(({ name }) => name));
  const code = await codeOfRun(graph, memo);
  const nodes = await describeNodes(graph, code);
  const records = recordNodes(graph, nodes);
  const log = new RunLog(graph.nodes.map(({ id }) => id), options);
  const before = dryRun ? (await new ManifestStore(graph.output).read(warn)).nodes : {};
  using output = dryRun || options.writesNothing
    ? undefined
    : await OutputFolder.open(graph.output, {
      command: appends ? graph.nodes.at(-1)!.name : undefined,
      inputs: filesReadBy(graph, options.allItems ?? items),
      shared: shard !== undefined,
      signal,
      onWait: () => options.onProgress?.(waitingFor(graph.output)),
      warn,
    });
  const spared = [...options.leftOut ?? []];
  const setup = { nodes, items, spared, cache: options.cache, lasting: appends, shard };
  const sources = readSources(code);
  const origins = { git: options.git, sources: sources.length > 0 ? sources : undefined };
  const recorder = new RunRecorder(graph, { ...setup, ...origins });
  const lastRun = output && mayRepeatLastRun(graph, options)
    ? new LastRun(recorder.record, filesReadBy(graph, items), cache)
    : undefined;
  const same = await lastRun?.findIfSame(graph.output);
  const finish = async (): Promise<RunRecord> => {
    const saveWarning = output && await recorder.save();
    if (saveWarning) warn(saveWarning);
    else if (output && !shard && !appends) await addToHistory(recorder.record);
    if (warnings.length + log.failures.length === 0) await lastRun?.replace(recorder.record);
    return recorder.record;
  };
  if (output) await recorder.inherit();
  if (output && !same) await recorder.save();
  options.onStart?.(recorder.record);
  if (same) {
    log.repeat(same);
    recorder.end(log, { complete: true, reports: same.reports, files: same.files });
    return { log, record: await finish(), warnings, rows: new Map(), reports: new Map() };
  }
  const keeps = ({ name, stage }: GraphNode, output: string): boolean =>
    stage.report !== undefined || (options.collect ?? []).includes(`${name}.${output}`);
  const kept = graph.nodes
    .filter((node) => Object.keys(node.stage.outputs).some((output) => keeps(node, output)));
  const rows = new Map(kept.map(({ name }): [string, ResultRow[]] => [name, []]));

  const { executor = takeExecutor(graph, jobs) } = options;
  await executor.prepare(graph, code);
  const fileUses = new FileUses(cache, { dryRun });
  const shared: DispatchOptions = {
    cache: lastRun?.cache ?? cache,
    executor,
    code,
    fileUses,
    forced,
    dryRun,
    seed: graph.seed,
    explainMiss: ({ id }) => explainMiss(records[id], before[id], code.get(id)!),
    log,
    signal,
    output,
    replacesAll: appends,
    rows,
    keeps,
  };
  const stop = (): Promise<void> => executor[Symbol.asyncDispose]();
  signal?.addEventListener("abort", stop);
  try {
    await new Scheduler(graph, {
      log,
      signal,
      // Enough items to keep every worker busy while others wait for the disk.
      window: 2 * jobs + 2,
      dispatch: (task) => dispatchTask(task, shared),
    }).run(options.startOrder?.(items) ?? items, { gathers: !shard });
  } catch (error) {
    await stop();
    throw error;
  } finally {
    signal?.removeEventListener("abort", stop);
  }
  if (!options.executor) await (signal?.aborted ? stop() : releaseExecutor(executor, graph, jobs));
  if (signal?.aborted) {
    await output?.close();
    recorder.end(log, { complete: false, reports: {} }, output);
    if (output) await recorder.save();
    throw signal.reason;
  }

  // A run that has no result in the cache leaves nothing else there.
  if (!dryRun && log.records.some(({ key }) => key)) await memo.save(cache);
  warnings.push(...warningsOnCode(graph, code), ...fileUses.warnings());
  const ids = graph.nodes.map(({ from }) => from);
  for (const list of rows.values()) {
    list.sort((a, b) => naturalOrder(a.name, b.name) || ids.indexOf(a.from) - ids.indexOf(b.from));
  }
  const reports = new Map<string, Report>();
  for (const node of kept.filter(({ stage }) => stage.report && !dryRun && !shard)) {
    if (reports.has(node.name)) continue;
    const report = await writeReport(node, rows.get(node.name)!, output, log);
    if (report) reports.set(node.name, report);
  }
  if (output && !shard) {
    const failed = log.failures.map(({ name, path }) => log.originOf(name, path));
    await removeOutdated(output, { appends, failed, leftOut: options.leftOut }, warn);
    await output.close(appends ? undefined : records);
  }
  const summaries = [...reports].map(([name, { data, table }]) => [name, { data, table }]);
  recorder.end(log, { complete: true, reports: Object.fromEntries(summaries) }, output);
  return { log, record: await finish(), warnings, rows, reports };
}

/** Not if the caller wants rows, nor where a user's stage has hooks that are called in every run. */
function mayRepeatLastRun({ nodes }: Graph, options: GraphOptions): boolean {
  const { cache, force, appends, shard, collect } = options;
  const isPlain = !appends && !shard && !collect && !(Array.isArray(force) ? force.length : force);
  return isPlain && cache !== undefined && nodes.every(({ modules }) => !modules.use);
}

function recordNodes(graph: Graph, nodes: readonly RecordedNode[]): Record<string, NodeRecord> {
  return Object.fromEntries(
    nodes.map((
      { id, code, params },
      index,
    ) => [id, { code, params, seed: seedOf(graph.nodes[index], graph.seed) }]),
  );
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
    const { exportFolder } = node;
    if (!output || exportFolder === undefined) return report;
    const files = Object.entries(report.files ?? {})
      .map(([name, content]) => [posix.join(exportFolder, name), content]);
    await output.write(Object.fromEntries(files), { item: "" });
  } catch (error) {
    log.expect(1);
    log.fail(node.id, { name: node.name }, (error as Error).message);
  }
  return report;
}
