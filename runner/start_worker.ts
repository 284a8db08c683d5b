/**
 * The two kinds of worker. A thread is cheap, but Deno cannot end one that is in a loop. So a job
 * with a timeout goes to a process, which can be killed.
 */

import { spawn } from "node:child_process";
import { Worker as Thread } from "node:worker_threads";
import { denoArguments } from "./deno_arguments.ts";
import type { Job } from "./job.ts";
import { receive, send } from "./message.ts";
import type { Reply } from "./worker.ts";

/** Something that does one job at a time. */
export interface Worker {
  post(job: Job): void;
  end(): void;
}

/** Who hears from a worker. */
export interface WorkerListeners {
  onReply(reply: Reply): void;
  /** May be called more than once. */
  onDeath(cause: string): void;
}

/** One number in shared memory: how many of the run's jobs are idle. */
export type SpareCores = Int32Array<SharedArrayBuffer>;

/** What a worker process is sent. It shares no memory, so it hears of idle jobs only here. */
export interface ProcessOrder {
  readonly job: Job;
  readonly spare: number;
}

/** A count that starts at 0. */
export function newSpareCores(): SpareCores {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
}

// Deno's own limit. Only if it is stated does a thread that reaches it die alone.
const HEAP_MEGABYTES = 4096;

/** Starts a worker in this process. */
export function startThread({ onReply, onDeath }: WorkerListeners, spare: SpareCores): Worker {
  const thread = new Thread(new URL("./worker.ts", import.meta.url), {
    workerData: spare.buffer,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
  });
  thread.on("message", (buffer: ArrayBuffer) => onReply(receive(buffer)));
  thread.on("error", (error: Error) => onDeath(error.message));
  thread.on("exit", (code) => onDeath(`it exited with code ${code}`));
  return { post: (job) => send(thread, job), end: () => void thread.terminate() };
}

/** Starts a worker in a process of its own. */
export function startProcess({ onReply, onDeath }: WorkerListeners, spare: SpareCores): Worker {
  const entry = new URL("./worker_process.ts", import.meta.url);
  const child = spawn(Deno.execPath(), denoArguments(entry), {
    stdio: ["ignore", "ignore", "inherit", "ipc"],
    serialization: "advanced",
  });
  child.on(
    "message",
    (message: Reply | { died: string }) =>
      "died" in message ? onDeath(message.died) : onReply(message),
  );
  child.on("error", (error) => onDeath(error.message));
  child.on("exit", (code, signal) => onDeath(`its process ended with ${signal ?? `code ${code}`}`));
  return {
    post: (job) => void child.send({ job, spare: spare[0] } satisfies ProcessOrder),
    end: () => void child.kill("SIGKILL"),
  };
}
