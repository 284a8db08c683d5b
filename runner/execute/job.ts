/** The work that a worker does: run a stage, render its files, or both. */

import { pathToFileURL } from "node:url";
import { freeBytes } from "../../platform/pure/free_bytes.ts";
import {
  type Artifact,
  packArtifact,
  packRecipe,
  unpackArtifacts,
  unpackOnDemand,
} from "../cache/artifact.ts";
import { recipeModuleOf } from "../cache/recipe_stages.ts";
import type { RecordedTask } from "../records/run_record.ts";
import type { CommandTask, Files, Stage, TaskContext } from "../stage.ts";

/** Artifacts by the name of an input or an output. */
export type Artifacts = Record<string, Artifact>;

/** What a stage made. This is what the cache keeps. */
export interface TaskResult {
  /** One item, or any number from a stage that fans out, or none if skipped. */
  readonly items: readonly { readonly label: string; readonly outputs: Artifacts }[];
  readonly notes: readonly string[];
  readonly skipped: boolean;
  /** How long the stage ran. */
  readonly seconds: number;
  readonly figures?: RecordedTask["figures"];
}

/** All that a worker is told. There is no name or path of an input in it. */
export interface Job {
  readonly module: string;
  /** The paths of the user's modules that the node names, by key. */
  readonly modules: Readonly<Record<string, string>>;
  readonly params: Record<string, unknown>;
  /** One record, or one for each item that is gathered. */
  readonly inputs: readonly Artifacts[];
  /** The contents of the files that parameters name. */
  readonly paramFiles: Readonly<Record<string, Uint8Array>>;
  readonly seed: number;
  readonly taskSeed: number;
  /** Set when the stage need not run, because only its files are missing. */
  readonly result?: TaskResult;
  readonly wantsFiles: boolean;
  /** Whether the outputs are compressed, which pays only if they are cached. Default: false. */
  readonly compress?: boolean;
}

/** What a worker answers. */
export interface JobResult {
  readonly result: TaskResult;
  readonly cacheable: boolean;
  /** For each item of the result. */
  readonly files?: readonly Files[];
}

/** The part of a task's context that comes from its worker. None of it may change the result. */
interface WorkerContext extends Pick<TaskContext, "progress" | "spareCores"> {
  runCommand?<Result>(task: CommandTask<Result>, note: TaskContext["note"]): Promise<Result>;
}

const NO_WORKER: WorkerContext = { progress: () => {}, spareCores: () => 0 };
const MAX_FIGURES = 16;

class Skip extends Error {}

/** Does a job in this thread. */
export async function performJob(
  job: Job,
  worker: WorkerContext = NO_WORKER,
): Promise<JobResult> {
  const stage = await stageOf(job);
  // Opened anew for each use, so that `files` gives the same bytes after a run as after a hit.
  const openInputs = (open: typeof unpackArtifacts): Promise<never> =>
    (stage.kind === "gather" ? Promise.all(job.inputs.map(open)) : open(job.inputs[0])) as never;
  const { result, cacheable } = job.result
    ? { result: job.result, cacheable: true }
    : await runStage(stage, await openInputs(unpackArtifacts), job, worker);
  if (!job.wantsFiles) return { result, cacheable };
  const files: Files[] = [];
  const inputs = await openInputs(unpackOnDemand);
  for (const { outputs } of result.items) {
    files.push(await stage.files!(await unpackArtifacts(outputs), inputs, job.params));
  }
  return { result, cacheable, files };
}

async function stageOf({ module, modules }: Job): Promise<Stage> {
  let stage: Stage = (await import(module)).default;
  for (const param of stage.moduleParams ?? []) {
    if (!modules[param]) continue;
    stage = stage.withModule!(param, (await import(pathToFileURL(modules[param]).href)).default);
  }
  return stage;
}

async function runStage(
  stage: Stage,
  inputs: never,
  job: Job,
  { runCommand, ...worker }: WorkerContext,
): Promise<JobResult> {
  const notes: string[] = [];
  let cacheable = true;
  const start = performance.now();
  const ended = (made: Pick<TaskResult, "items" | "skipped" | "figures">): JobResult => {
    const seconds = Math.round(10 * (performance.now() - start)) / 10_000;
    return { result: { ...made, notes, seconds }, cacheable };
  };
  const context: TaskContext = {
    ...worker,
    seed: job.seed,
    taskSeed: job.taskSeed,
    note: (text) => void notes.push(text),
    doNotCache: () => void (cacheable = false),
    file: (param) => job.paramFiles[param],
    runCommand: runCommand && ((task) => runCommand(task, context.note)),
    skip: (reason) => {
      throw new Skip(reason);
    },
  };
  try {
    const made = stage.kind === "fan-out"
      ? await stage.run(inputs, job.params, context)
      : [{ label: "", outputs: await stage.run(inputs, job.params, context) }];
    const items = made.map(({ label, outputs }) => ({
      label,
      outputs: packOutputs(stage, outputs, job),
    }));
    if (new Set(items.map(({ label }) => label)).size < items.length) {
      throw new Error("the stage gave two of its items the same label");
    }
    const figures = stage.kind === "fan-out" ? undefined : figuresOf(made[0].outputs);
    // A user's module may hold on to what it was given.
    if (Object.keys(job.modules).length === 0) {
      freePixels(inputs);
      if (stage.remake) freePixels(made[0].outputs);
    }
    return ended({ items, skipped: false, figures });
  } catch (error) {
    if (!(error instanceof Skip)) throw error;
    notes.push(error.message);
    return ended({ items: [], skipped: true });
  }
}

function freePixels(values: Record<string, unknown>): void {
  for (const value of Object.values(values)) {
    const { pixels } = Object(value);
    if (pixels instanceof Uint8Array) freeBytes(pixels);
  }
}

function figuresOf(outputs: Record<string, unknown>): TaskResult["figures"] {
  const records = Object.entries(outputs).filter(([, value]) => value?.constructor === Object);
  return Object.fromEntries(records.map(([name, value]) => {
    const figures = Object.entries(value as object)
      .filter(([, part]) => typeof part === "boolean" || Number.isFinite(part));
    return [name, Object.fromEntries(figures.slice(0, MAX_FIGURES))];
  }));
}

function packOutputs(
  stage: Stage,
  outputs: Record<string, unknown> | undefined,
  job: Job,
): Artifacts {
  const { compress = false, params, inputs: [inputs] } = job;
  const known = Object.values(inputs ?? {});
  const module = compress ? recipeModuleOf(stage) : undefined;
  return Object.fromEntries(
    Object.keys(stage.outputs).map((name) => {
      if (outputs?.[name] === undefined) throw new Error(`the stage returned no "${name}"`);
      if (!module) return [name, packArtifact(outputs[name], { compress, known })];
      return [name, packRecipe(outputs[name], { module, output: name, params, inputs })];
    }),
  );
}
