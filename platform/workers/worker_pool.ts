/**
 * Runs requests on workers, which start when they are first needed and are then reused. An idle
 * worker does not keep the process alive, and one that dies fails only its own request.
 *
 *     // worker.ts
 *     export const HANDLERS = { double: (x: number, context: RequestContext) => 2 * x };
 *     serveRequests(HANDLERS);
 *
 *     // The caller imports only the type, since worker.ts must not run in its thread.
 *     import type { HANDLERS } from "./worker.ts";
 *     const module = new URL("./worker.ts", import.meta.url);
 *     const pool = new WorkerPool<typeof HANDLERS>(denoWorkers(module), { size: 4 });
 *     const six = await pool.run("double", 3, { timeout: 10 });
 *     pool.close();
 *
 * Inputs, events and results are JSON data and typed arrays, and arrive as copies. The pool also
 * runs in browsers and in Node 20, without polyfills.
 */

import { pack, unpack } from "../pure/pack.ts";
import type { Handlers, Reply, RequestContext } from "./answer_request.ts";
import { SHOULD_STOP, SPARE_CORES, type StartWorker, type WorkerHandle } from "./worker_handle.ts";

/** How many workers a pool has. */
export interface PoolOptions {
  /** The most requests that run at once. The others wait their turn. */
  readonly size: number;
  /** The most workers that are kept between requests. Default: all. */
  readonly maxIdle?: number;
}

/** How one request is watched and stopped. */
export interface RequestOptions<Event> {
  /** Hears what the handler emits. If it throws, the request rejects with that error. */
  readonly onEvent?: (event: Event) => void;
  /** Requests that have the same go to one worker, unless that leaves another idle. */
  readonly affinity?: string;
  /** Seconds of work after which the worker is killed. */
  readonly timeout?: number;
  /** Kills the worker. The request rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /**
   * Makes `shouldStop` true in a thread's handler, which may still return a result. If the request
   * has not started, or its worker shares no memory, it acts as `signal` does.
   */
  readonly stopSignal?: AbortSignal;
}

/** A worker ended in the middle of a request: it crashed, exited or ran out of memory. */
export class WorkerDiedError extends Error {}

interface PendingRequest extends RequestOptions<never> {
  readonly message: { readonly name: string; readonly input: unknown };
  timer?: ReturnType<typeof setTimeout>;
  resolve(result: never): void;
  reject(reason: unknown): void;
}

type EventOf<Handler> = Handler extends (input: never, context: RequestContext<infer E>) => unknown
  ? E
  : never;

const MAX_AFFINITIES = 1000;
const CLOSED = "the workers were stopped";

function sharesFlags({ flags }: WorkerHandle): boolean {
  return !(flags.buffer instanceof ArrayBuffer);
}

/** Workers that all run one module, whose handlers have the type `Offered`. */
export class WorkerPool<Offered extends Handlers> {
  readonly #startWorker: StartWorker;
  readonly #options: PoolOptions;
  readonly #waiting: Set<PendingRequest> = new Set();
  readonly #idle: Set<WorkerHandle> = new Set();
  readonly #busy: Map<WorkerHandle, PendingRequest> = new Map();
  readonly #killable: WeakSet<WorkerHandle> = new WeakSet();
  /** The worker of each affinity, the least recently used first. */
  readonly #owners: Map<string | undefined, WorkerHandle> = new Map();
  #isClosed = false;

  constructor(startWorker: StartWorker, options: PoolOptions) {
    this.#startWorker = startWorker;
    this.#options = options;
  }

  /** How many more requests could start at once. */
  get spare(): number {
    return Math.max(0, this.#options.size - this.#busy.size - this.#waiting.size);
  }

  /** What the handler returns. If it throws, this rejects with an Error that has its message. */
  async run<Name extends keyof Offered & string>(
    name: Name,
    input: Parameters<Offered[Name]>[0],
    options: RequestOptions<EventOf<Offered[Name]>> = {},
  ): Promise<Awaited<ReturnType<Offered[Name]>>> {
    if (this.#isClosed) throw new Error(CLOSED);
    const signals = [options.signal, options.stopSignal];
    for (const signal of signals) signal?.throwIfAborted();
    let request: PendingRequest;
    const abort = (event: Event): void => this.#abort(request, event.target as AbortSignal);
    for (const signal of signals) signal?.addEventListener("abort", abort);
    try {
      return await new Promise<never>((resolve, reject) => {
        this.#waiting.add(request = { ...options, message: { name, input }, resolve, reject });
        this.#dispatch();
      });
    } finally {
      for (const signal of signals) signal?.removeEventListener("abort", abort);
    }
  }

  /** Ends every worker, and rejects every request that is not done. */
  close(): void {
    this.#isClosed = true;
    for (const request of this.#waiting) request.reject(new Error(CLOSED));
    this.#waiting.clear();
    for (const worker of [...this.#idle, ...this.#busy.keys()]) {
      this.#discard(worker, new Error(CLOSED));
    }
  }

  #dispatch(): void {
    // First, since a worker takes a while to start, and its core must not pass for spare meanwhile.
    for (const { flags } of this.#busy.keys()) Atomics.store(flags, SPARE_CORES, this.spare);
    while (this.#waiting.size > 0 && this.#busy.size < this.#options.size) {
      const request = this.#next();
      this.#waiting.delete(request);
      try {
        this.#send(request);
      } catch (error) {
        request.reject(error);
      }
    }
  }

  /** The oldest request whose own worker is not busy, or else the oldest. */
  #next(): PendingRequest {
    for (const request of this.#waiting) {
      const owner = this.#owners.get(request.affinity);
      if (!owner || !this.#busy.has(owner)) return request;
    }
    return this.#waiting.values().next().value!;
  }

  #chooseWorker({ timeout, signal, affinity }: PendingRequest): WorkerHandle {
    const mustBeKillable = timeout !== undefined || signal !== undefined;
    const owners = this.#owners, owner = owners.get(affinity);
    const fitting = [...this.#idle].filter((idle) => this.#killable.has(idle) === mustBeKillable);
    const worker = fitting.find((idle) => idle === owner) ?? fitting.pop() ??
      this.#start(mustBeKillable);
    owners.delete(affinity);
    if (affinity !== undefined) {
      owners.set(affinity, owner && this.#busy.has(owner) ? owner : worker);
    }
    if (owners.size > MAX_AFFINITIES) owners.delete(owners.keys().next().value);
    return worker;
  }

  #send(request: PendingRequest): void {
    const { message, timeout } = request;
    const bytes = pack(message);
    const worker = this.#chooseWorker(request);
    this.#idle.delete(worker);
    this.#busy.set(worker, request);
    Atomics.store(worker.flags, SHOULD_STOP, 0);
    Atomics.store(worker.flags, SPARE_CORES, this.spare);
    worker.keepAlive(true);
    worker.send(bytes);
    if (timeout === undefined) return;
    const late = `it took longer than its timeout of ${timeout} s, and was ended`;
    request.timer = setTimeout(() => this.#discard(worker, new Error(late)), 1000 * timeout);
  }

  #start(mustBeKillable: boolean): WorkerHandle {
    const worker: WorkerHandle = this.#startWorker({
      onMessage: (bytes) => this.#hear(worker, unpack(bytes, { share: true }) as Reply),
      onDeath: (cause) => this.#discard(worker, new WorkerDiedError(`its worker died: ${cause}`)),
    }, mustBeKillable);
    if (mustBeKillable) this.#killable.add(worker);
    return worker;
  }

  #hear(worker: WorkerHandle, reply: Reply): void {
    const request = this.#busy.get(worker);
    if (!request) return;
    if (reply.type === "event") {
      try {
        request.onEvent?.(reply.value as never);
      } catch (error) {
        this.#discard(worker, error);
      }
      return;
    }
    if (reply.type === "error") request.reject(new Error(reply.value));
    else request.resolve(reply.value as never);
    clearTimeout(request.timer);
    this.#busy.delete(worker);
    this.#idle.add(worker);
    worker.keepAlive(false);
    this.#dispatch();
    if (this.#idle.size > (this.#options.maxIdle ?? Infinity)) this.#discard(worker);
  }

  #abort(request: PendingRequest, signal: AbortSignal): void {
    if (this.#waiting.delete(request)) return request.reject(signal.reason);
    const worker = [...this.#busy.keys()].find((worker) => this.#busy.get(worker) === request);
    if (!worker) return;
    if (signal === request.signal || !sharesFlags(worker)) this.#discard(worker, signal.reason);
    else Atomics.store(worker.flags, SHOULD_STOP, 1);
  }

  /** Ends a worker, and rejects its request if it has one. */
  #discard(worker: WorkerHandle, reason?: unknown): void {
    const request = this.#busy.get(worker);
    if (!this.#busy.delete(worker) && !this.#idle.delete(worker)) return;
    clearTimeout(request?.timer);
    // A thread in a loop outlives `end`, unless its handler obeys this flag.
    Atomics.store(worker.flags, SHOULD_STOP, 1);
    worker.end();
    request?.reject(reason);
    this.#dispatch();
  }
}
