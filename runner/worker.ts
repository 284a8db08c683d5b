/** The entry point of a worker thread. */

import { parentPort } from "node:worker_threads";
import { type Job, type JobResult, performJob } from "./job.ts";
import { receive, send } from "./message.ts";

/** A worker's answer to one job. */
export type Reply = { readonly done: JobResult } | { readonly error: string };

/** A plain Error is a message for the user. The engine's own kinds are bugs, and need a place. */
function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const isBug = error instanceof TypeError || error instanceof ReferenceError;
  const place = /[^/(\s]+:\d+:\d+/.exec(error.stack ?? "")?.[0];
  return isBug && place ? `${error.name}: ${error.message} (at ${place})` : error.message;
}

// What a user's stage prints must not end up in the document that `--json` promises.
console.log = console.info = console.debug = console.error;

parentPort!.on("message", async (buffer: ArrayBuffer) => {
  try {
    send(parentPort!, { done: await performJob(receive<Job>(buffer)) } satisfies Reply);
  } catch (error) {
    send(parentPort!, { error: describe(error) } satisfies Reply);
  }
});
