/** The entry point of a worker thread. */

import { type Job, type JobResult, performJob } from "./job.ts";

/** A worker's answer to one job. */
export type Reply = { readonly done: JobResult } | { readonly error: string };

interface WorkerScope {
  onmessage(event: MessageEvent<Job>): void;
  postMessage(reply: Reply): void;
}

/** A plain Error is a message for the user. The engine's own kinds are bugs, and need a place. */
function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const isBug = error instanceof TypeError || error instanceof ReferenceError;
  const place = /[^/(\s]+:\d+:\d+/.exec(error.stack ?? "")?.[0];
  return isBug && place ? `${error.name}: ${error.message} (at ${place})` : error.message;
}

const scope = self as unknown as WorkerScope;
scope.onmessage = async ({ data: job }) => {
  try {
    scope.postMessage({ done: await performJob(job) });
  } catch (error) {
    scope.postMessage({ error: describe(error) });
  }
};
