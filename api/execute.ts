/** The one path from a pipeline document to its results, which every command takes. */

import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { buildGraph } from "../runner/build_graph.ts";
import type { Graph } from "../runner/graph.ts";
import { applyOverride, type Override } from "../runner/overrides.ts";
import type { PipelineDocument } from "../runner/pipeline_document.ts";
import { type GraphOptions, type GraphResult, runGraph } from "../runner/run_graph.ts";
import type { Listeners, TaskCounts, TaskMessage } from "../runner/run_log.ts";
import { stopAt } from "../runner/stop_at.ts";
import { UsageError } from "../runner/usage_error.ts";
import { CATALOG } from "./catalog.ts";
import { findItems } from "./sources/find_items.ts";
import { type Selection, selectItems } from "./sources/select_items.ts";

const DEFAULT_CACHE = ".retile-cache";
const MOST_JOBS = 1024;

/** What every run takes. Relative paths start from the working folder. */
export interface CommonOptions extends Selection, Listeners, Pick<GraphOptions, "onStart"> {
  /** The folder for the results. Default: the pipeline's, or `out`. */
  readonly output?: string;
  /** A whole number from 0. Default: the pipeline's, or 1. */
  readonly seed?: number;
  /** How many tasks run at once, from 1. It never changes a result. Default: one a core. */
  readonly jobs?: number;
  /** The cache's folder, or false for no cache. Default: `.retile-cache`. */
  readonly cache?: string | false;
  /** Stops the run, which then rejects with the signal's reason. Finished tasks stay cached. */
  readonly signal?: AbortSignal;
}

/** What every run gives back. */
export interface Outcome {
  readonly tasks: Readonly<TaskCounts>;
  /** The full path of the output folder. */
  readonly output: string;
  /** The tasks that failed. The others still ran. */
  readonly failures: readonly TaskMessage[];
  /** What stages had to say of single items. */
  readonly notes: readonly TaskMessage[];
  /** About the run as a whole. */
  readonly warnings: readonly string[];
}

/** The overrides for those of `values` that are set. Each key is also the name of a flag. */
export function overridesOf(values: Record<string, unknown>): Override[] {
  return Object.entries(values).filter(([, value]) => value !== undefined)
    .map(([key, value]) => ({
      key,
      value,
      origin: `--${key.split(".").at(-1)!.replaceAll("_", "-")}`,
    }));
}

/** What only some callers need. */
export interface Execution
  extends Pick<GraphOptions, "force" | "dryRun" | "lasting" | "collect" | "writesNothing"> {
  readonly overrides: readonly Override[];
  /** The nodes to stop at. */
  readonly until?: readonly string[];
  /** Whether tile folders among the input are passed over. */
  readonly picturesOnly?: boolean;
}

/** Checks the pipeline, finds its files and runs it. */
export async function execute(
  document: PipelineDocument,
  { overrides, until, picturesOnly, ...execution }: Execution,
  options: CommonOptions,
): Promise<{ graph: Graph; result: GraphResult; outcome: Outcome }> {
  const { output, seed, signal, onProgress, onStart, onTask, jobs = availableParallelism() } =
    options;
  if (!Number.isInteger(jobs) || jobs < 1 || jobs > MOST_JOBS) {
    throw new UsageError(`--jobs must be a whole number from 1 to ${MOST_JOBS}, not ${jobs}.`);
  }
  const all = [...overrides, ...overridesOf({ output, seed })];
  const whole = buildGraph(all.reduce(applyOverride, document), CATALOG);
  const graph = until?.length ? stopAt(whole, until) : whole;
  const warnings: string[] = [];
  const found = await findItems(graph, {
    flat: execution.lasting,
    writesNothing: execution.writesNothing,
    picturesOnly,
    warn: (text) => warnings.push(text),
  });
  const { items, spared } = selectItems(found, options);
  const cache = options.cache === false ? undefined : resolve(options.cache ?? DEFAULT_CACHE);
  const result = await runGraph(graph, items, {
    ...execution,
    spared,
    jobs,
    cache,
    signal,
    onProgress,
    onStart,
    onTask,
  });
  const { tasks, failures, notes } = result.log;
  warnings.push(...result.warnings);
  return { graph, result, outcome: { tasks, output: graph.output, failures, notes, warnings } };
}
