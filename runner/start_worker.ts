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

// Deno's own limit. Only if it is stated does a thread that reaches it die alone.
const HEAP_MEGABYTES = 4096;

/** Starts a worker in this process. */
export function startThread({ onReply, onDeath }: WorkerListeners): Worker {
  const thread = new Thread(new URL("./worker.ts", import.meta.url), {
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
  });
  thread.on("message", (buffer: ArrayBuffer) => onReply(receive(buffer)));
  thread.on("error", (error: Error) => onDeath(error.message));
  thread.on("exit", (code) => onDeath(`it exited with code ${code}`));
  return { post: (job) => send(thread, job), end: () => void thread.terminate() };
}

/** Starts a worker in a process of its own. */
export function startProcess({ onReply, onDeath }: WorkerListeners): Worker {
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
  return { post: (job) => void child.send(job), end: () => void child.kill("SIGKILL") };
}
