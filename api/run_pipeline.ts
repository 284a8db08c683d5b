/** `retile run` as a function. */

import { type Override, parseOverride } from "../runner/overrides.ts";
import { documentOfObject, readPipelineDocument } from "../runner/pipeline_document.ts";
import type { TaskCounts, TaskMessage } from "../runner/run_log.ts";
import type { Report } from "../runner/stage.ts";
import type { Scores } from "../stages/scoring/score_report.ts";
import { type CommonOptions, execute, type Outcome, overridesOf } from "./execute.ts";
import { scoresOf } from "./scores_of.ts";

/** How to run a pipeline. */
export interface RunOptions extends CommonOptions {
  /** Files, folders or globs, in place of the pipeline's. */
  readonly input?: string | readonly string[];
  /** Originals or answer files, in place of the pipeline's. */
  readonly reference?: string | readonly string[];
  /** Changes to the pipeline: `{ "solve.effort": 2 }`, or `["solve.effort=2"]` as on the command line. */
  readonly set?: Readonly<Record<string, unknown>> | readonly string[];
  /** Nodes that run even when cached, or true for all. Default: none. */
  readonly force?: boolean | readonly string[];
  /** Runs only these nodes and those that they read. Default: all. */
  readonly until?: string | readonly string[];
  /** Runs and writes nothing, and fills in `plan`. Default: false. */
  readonly dryRun?: boolean;
}

/** What a pipeline did. */
export interface RunResult extends Outcome {
  /** The counts of `tasks` for each node. */
  readonly nodes: Readonly<Record<string, Readonly<TaskCounts>>>;
  /** From every score node. */
  readonly scores: Scores;
  /** What each node that sums up the run has to say, by its name. */
  readonly reports: Readonly<Record<string, Pick<Report, "data" | "table">>>;
  /** In a dry run, each task that would run, and why. */
  readonly plan: readonly TaskMessage[];
}

/** The overrides that the option `set` stands for. */
export function overridesIn(set: RunOptions["set"] = []): Override[] {
  if (Array.isArray(set)) return set.map(parseOverride);
  return Object.entries(set).map(([key, value]) => ({ key, value, origin: `set ${key}` }));
}

/**
 * Runs a pipeline, given as the path of a YAML file or as the same data in an object.
 * A puzzle that fails is listed in `failures`, and does not stop the others.
 *
 * @throws {UsageError} before any work starts, if the pipeline or an option is wrong.
 */
export async function runPipeline(
  pipeline: string | Readonly<Record<string, unknown>>,
  options: RunOptions = {},
): Promise<RunResult> {
  const { input, reference, set, force, dryRun } = options;
  const document = typeof pipeline === "string"
    ? await readPipelineDocument(pipeline)
    : documentOfObject(pipeline);
  const overrides = [...overridesIn(set), ...overridesOf({ input, reference })];
  const execution = { overrides, force, dryRun, until: [options.until ?? []].flat() };
  const { result, outcome } = await execute(document, execution, options);
  return {
    ...outcome,
    nodes: Object.fromEntries(result.log.nodes),
    scores: scoresOf(result.record),
    reports: result.record.reports,
    plan: result.log.plan,
  };
}
