/** Runs jobs on worker threads. A worker starts only when needed, so a cached run starts none. */

import type { Job, JobResult } from "./job.ts";
import type { Reply } from "./worker.ts";

interface Order {
  readonly job: Job;
  readonly timeout?: number;
  timer?: ReturnType<typeof setTimeout>;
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

  /** Rejects with the stage's error, after `timeout` seconds of work, or if the pool is closed. */
  run(job: Job, timeout?: number): Promise<JobResult> {
    return new Promise((resolve, reject) => {
      if (this.#closed) return reject(new Error("the run was stopped"));
      this.#waiting.push({ job, timeout, resolve, reject });
      this.#dispatch();
    });
  }

  /** Ends every worker, in the middle of a job if need be. */
  close(): void {
    this.#closed = true;
    for (const worker of [...this.#idle.splice(0), ...this.#busy.keys()]) worker.terminate();
    for (const order of [...this.#waiting.splice(0), ...this.#busy.values()]) {
      clearTimeout(order.timer);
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
      if (order.timeout === undefined) continue;
      const late = `it took longer than its timeout of ${order.timeout} s, and was ended`;
      order.timer = setTimeout(() => this.#discard(worker, late), 1000 * order.timeout);
    }
  }

  #start(): Worker {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
      const order = this.#busy.get(worker);
      if (!order) return;
      clearTimeout(order.timer);
      this.#busy.delete(worker);
      this.#idle.push(worker);
      this.#dispatch();
      if ("done" in reply) order.resolve(reply.done);
      else order.reject(new Error(reply.error));
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.#discard(worker, `its worker died: ${event.message}`);
    };
    return worker;
  }

  /** Ends a worker and fails its job. Another takes its place when one is needed. */
  #discard(worker: Worker, why: string): void {
    worker.terminate();
    const order = this.#busy.get(worker);
    clearTimeout(order?.timer);
    order?.reject(new Error(why));
    this.#busy.delete(worker);
    if (this.#idle.includes(worker)) this.#idle.splice(this.#idle.indexOf(worker), 1);
    this.#dispatch();
  }
}
