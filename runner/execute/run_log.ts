/** What happened during a run, collected as it happens and sorted at the end. */

import { naturalOrder } from "../natural_order.ts";
import type { Origin } from "../output/origin.ts";
import type { RecordedTask, RunRecord } from "../records/run_record.ts";

/** How many tasks ended in each way. A task is one node for one item. */
export interface TaskCounts {
  ran: number;
  cached: number;
  failed: number;
  /** Not started, because a task before it failed or had no result. */
  skipped: number;
  /** Would run; only a dry run has these. */
  pending: number;
}

/** A note, a failure, what a task is doing, or the reason why a task would run. */
export interface TaskMessage {
  readonly node: string;
  /** The item's name. */
  readonly name: string;
  /** The input file, if the item is a whole one. */
  readonly path?: string;
  readonly message: string;
}

/** How far a run has come. `total` grows when a node fans out or gathers. */
export interface Progress {
  readonly done: number;
  readonly total: number;
  readonly tasks: Readonly<TaskCounts>;
  /** What running tasks last said they are doing, the first to speak first. Absent if none has. */
  readonly doing?: readonly TaskMessage[];
}

/** Who hears of a run while it goes on. */
export interface RunListeners {
  /** Called whenever a task ends, or says what it is doing. */
  readonly onProgress?: (progress: Progress) => void;
  /** Called with each task as it ends, once its outputs are cached and its files are written. */
  readonly onTask?: (task: RecordedTask) => void;
}

type ItemName = Pick<TaskMessage, "name" | "path">;

function noTasks(): TaskCounts {
  return { ran: 0, cached: 0, failed: 0, skipped: 0, pending: 0 };
}

/** The progress of a run that cannot start while another command writes to its output folder. */
export function waitingFor(output: string): Progress {
  const message = "waiting for another command that writes there";
  return { done: 0, total: 0, tasks: noTasks(), doing: [{ node: "", name: output, message }] };
}

/** The counts and messages of one run. */
export class RunLog {
  readonly tasks: TaskCounts = noTasks();
  /** The same counts for each node, by its id. */
  readonly nodes: Map<string, TaskCounts> = new Map();
  readonly notes: TaskMessage[] = [];
  readonly failures: TaskMessage[] = [];
  readonly plan: TaskMessage[] = [];
  readonly records: RecordedTask[] = [];
  /** Of each item's files, by its name and then by source. */
  readonly hashes: Map<string, Record<string, string>> = new Map();
  readonly #listeners: RunListeners;
  readonly #doing: Map<string, TaskMessage> = new Map();
  #done = 0;
  #total = 0;

  constructor(nodeIds: readonly string[], listeners: RunListeners = {}) {
    for (const id of nodeIds) this.nodes.set(id, noTasks());
    this.#listeners = listeners;
  }

  /** This many more tasks are known to lie ahead. */
  expect(tasks: number): void {
    this.#total += tasks;
    this.#report();
  }

  /** A running task says what it is doing. */
  doing(message: TaskMessage): void {
    this.#doing.set(`${message.node}\n${message.name}`, message);
    this.#report();
  }

  /** A task has ended. `path` is its input file, if the item is a whole one. */
  end(task: RecordedTask, path?: string): void {
    this.#doing.delete(`${task.node}\n${task.item}`);
    const about = { node: task.node, name: task.item, path };
    for (const message of task.notes ?? []) this.notes.push({ ...about, message });
    if (task.failure !== undefined) this.failures.push({ ...about, message: task.failure });
    this.records.push(task);
    this.#listeners.onTask?.(task);
    this.#count(task.node, task.state);
  }

  fail(node: string, { name, path }: ItemName, failure: string): void {
    this.end({ node, item: name, state: "failed", failure }, path);
  }

  /** Logs an earlier run's tasks again, as found in the cache. */
  repeat({ items, tasks }: Pick<RunRecord, "items" | "tasks">): void {
    const paths = new Map(items.map(({ name, path }) => [name, path]));
    for (const { name, hashes } of items) if (hashes) this.hashes.set(name, hashes);
    this.expect(tasks.length);
    for (const task of tasks) {
      this.end(task.state === "ran" ? { ...task, state: "cached" } : task, paths.get(task.item));
    }
  }

  /** In a dry run: a task would run, for this reason. */
  addToPlan(node: string, { name, path }: ItemName, message: string): void {
    this.plan.push({ node, name, path, message });
    this.#count(node, "pending");
  }

  #count(node: string, state: keyof TaskCounts): void {
    this.tasks[state]++;
    const counts = this.nodes.get(node);
    if (counts) counts[state]++;
    this.#done++;
    this.#report();
  }

  /** The input that an item's files come from. It has a hash once it has been read. */
  originOf(item: string, path?: string): Origin {
    return { item, path, digest: this.hashes.get(item)?.input };
  }

  /** Puts the messages in an order that does not depend on which task ended first. */
  sort(): void {
    const ids = [...this.nodes.keys()];
    this.records.sort((a, b) =>
      a.item === b.item ? ids.indexOf(a.node) - ids.indexOf(b.node) : naturalOrder(a.item, b.item)
    );
    for (const messages of [this.notes, this.failures, this.plan]) {
      messages.sort((a, b) =>
        ids.indexOf(a.node) - ids.indexOf(b.node) || naturalOrder(a.name, b.name)
      );
    }
  }

  #report(): void {
    this.#listeners.onProgress?.({
      done: this.#done,
      total: this.#total,
      tasks: { ...this.tasks },
      ...this.#doing.size > 0 ? { doing: [...this.#doing.values()] } : {},
    });
  }
}
