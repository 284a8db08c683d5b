/**
 * Does jobs: on a pool of workers, or for a command node through the user's program. The runs of a
 * sweep share one executor, so that code and models are loaded once for all of them.
 */

import { denoWorkers } from "../../platform/workers/deno_workers.ts";
import { WorkerPool } from "../../platform/workers/worker_pool.ts";
import { changedFile, type Code } from "../code/code_digest.ts";
import type { CodeOfRun } from "../code/code_of_run.ts";
import { CommandRunner } from "../command/command_runner.ts";
import type { Graph, GraphNode } from "../graph/graph.ts";
import { type Job, type JobResult, performJob } from "./job.ts";
import { Semaphore } from "./semaphore.ts";
import type { HANDLERS } from "./worker.ts";

const WORKER_MODULE = new URL("./worker.ts", import.meta.url);

/** The processes of one command, and the limit on their number. */
interface Command {
  readonly runner: CommandRunner;
  readonly processes: Semaphore;
}

/** Call `prepare` before each run, and dispose of it after the last. */
export class Executor implements AsyncDisposable {
  readonly #jobs: number;
  /** A command's task takes up one of the jobs, as a worker's does. */
  readonly #cores: Semaphore;
  #pool: WorkerPool<typeof HANDLERS>;
  /** The files that the pool's workers may have loaded. */
  #loaded: Map<string, string> = new Map();
  /** By all that a process depends on. Nodes that differ only in their parameters share one. */
  readonly #commands: Map<string, Command> = new Map();
  readonly #commandOf: Map<string, Command> = new Map();

  constructor(jobs: number) {
    this.#jobs = jobs;
    this.#cores = new Semaphore(jobs);
    this.#pool = this.#newPool();
  }

  /** Ends the workers and processes that have loaded other code than this run's. */
  async prepare({ nodes }: Graph, code: CodeOfRun): Promise<void> {
    if (changedFile({ stamps: this.#loaded })) {
      this.#pool.close();
      [this.#pool, this.#loaded] = [this.#newPool(), new Map()];
    }
    this.#commandOf.clear();
    for (const node of nodes) {
      if (node.command) this.#commandOf.set(node.id, this.#commandFor(node, code.get(node.id)!));
      else for (const [path, stamp] of code.get(node.id)!.stamps) this.#loaded.set(path, stamp);
    }
    const needed = new Set(this.#commandOf.values());
    for (const [identity, command] of this.#commands) {
      if (needed.has(command)) continue;
      this.#commands.delete(identity);
      await command.runner.close();
    }
  }

  /**
   * `progress` hears what the running stage says it is doing. The jobs of one `item` mostly share a
   * worker, which still has their inputs uncompressed.
   */
  perform(
    { id, timeout }: GraphNode,
    job: Job,
    { item, progress = () => {} }: { item?: string; progress?: (text: string) => void } = {},
  ): Promise<JobResult> {
    const command = this.#commandOf.get(id);
    if (!command) {
      const run = (): Promise<JobResult> =>
        this.#pool.run("perform", job, { timeout, onEvent: progress, affinity: item });
      return this.#commandOf.size > 0 ? this.#cores.run(run) : run();
    }
    // The stage only writes and reads files, so it runs here, where its processes outlast workers.
    const runHere = (): Promise<JobResult> =>
      performJob(job, {
        progress,
        spareCores: () => 0,
        runCommand: (task, note) => command.runner.run(task, { note, progress, timeout }),
      });
    return command.processes.run(() => this.#cores.run(runHere));
  }

  /** Rejects every job that is not done. */
  async [Symbol.asyncDispose](): Promise<void> {
    this.#pool.close();
    await Promise.all(this.#commands.values().map(({ runner }) => runner.close()));
  }

  #newPool(): WorkerPool<typeof HANDLERS> {
    return new WorkerPool(denoWorkers(WORKER_MODULE), { size: this.#jobs });
  }

  #commandFor({ command }: GraphNode, { stamps }: Code): Command {
    const { batch, processes = batch ? 1 : this.#jobs } = command!;
    return this.#commands.getOrInsertComputed(
      JSON.stringify([command, [...stamps]]),
      () => ({ runner: new CommandRunner(command!), processes: new Semaphore(processes) }),
    );
  }
}
