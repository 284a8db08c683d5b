/** Runs jobs on worker threads. A worker starts only when needed, so a cached run starts none. */

import type { Job, JobResult } from "./job.ts";
import type { Reply } from "./worker.ts";

interface Order {
  readonly job: Job;
  resolve(result: JobResult): void;
  reject(reason: unknown): void;
}

/** At most `size` workers and the jobs that wait for them. */
export class WorkerPool {
  readonly #size: number;
  readonly #waiting: Order[] = [];
  readonly #idle: Worker[] = [];
  readonly #busy: Map<Worker, Order> = new Map();
  #closed = false;

  constructor(size: number) {
    this.#size = size;
  }

  /** Rejects with the stage's error, or when the pool is closed first. */
  run(job: Job): Promise<JobResult> {
    return new Promise((resolve, reject) => {
      if (this.#closed) return reject(new Error("the run was stopped"));
      this.#waiting.push({ job, resolve, reject });
      this.#dispatch();
    });
  }

  /** Ends every worker, in the middle of a job if need be. */
  close(): void {
    this.#closed = true;
    for (const worker of [...this.#idle.splice(0), ...this.#busy.keys()]) worker.terminate();
    for (const order of [...this.#waiting.splice(0), ...this.#busy.values()]) {
      order.reject(new Error("the run was stopped"));
    }
    this.#busy.clear();
  }

  #dispatch(): void {
    while (this.#waiting.length > 0 && this.#busy.size < this.#size) {
      const worker = this.#idle.pop() ?? this.#start();
      const order = this.#waiting.shift()!;
      this.#busy.set(worker, order);
      worker.postMessage(order.job);
    }
  }

  #start(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
      const order = this.#busy.get(worker);
      if (!order) return;
      this.#busy.delete(worker);
      this.#idle.push(worker);
      this.#dispatch();
      if ("done" in reply) order.resolve(reply.done);
      else order.reject(new Error(reply.error));
    };
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      this.#busy.get(worker)?.reject(new Error(`its worker died: ${event.message}`));
      this.#busy.delete(worker);
      if (this.#idle.includes(worker)) this.#idle.splice(this.#idle.indexOf(worker), 1);
      this.#dispatch();
    };
    return worker;
  }
}
