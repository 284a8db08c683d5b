/** The flags that every command with a pipeline behind it takes, and how such a command runs. */

import { type Command, InvalidArgumentError } from "commander";
import type { CommonOptions, Outcome } from "../api/execute.ts";
import { ProgressDisplay } from "./progress_display.ts";
import { printJson } from "./terminal.ts";
import { tellMessages } from "./tell_messages.ts";

/** The parsed values of {@link addRunFlags}. */
export interface RunFlags extends Pick<CommonOptions, "output" | "seed" | "jobs" | "cache"> {
  readonly json?: boolean;
}

/** The user pressed Ctrl-C. */
export class Interrupted extends Error {}

/** Reads a flag's number. Its range is for the function behind the command to check. */
export function parseNumber(text: string): number {
  const number = text.trim() === "" ? NaN : Number(text);
  if (Number.isNaN(number)) throw new InvalidArgumentError("Expected a number.");
  return number;
}

/** Lets a flag be given more than once. */
export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** Adds `--grid` and `--tile`. */
export function addCutFlags(command: Command): Command {
  return command
    .option("-g, --grid <N|RxC>", "tiles down and across, such as 4 or 3x5")
    .option("--tile <PX|WxH>", "the size of a tile in pixels, such as 28 or 76x51");
}

/** Adds the shared flags after the command's own. */
export function addRunFlags(command: Command): Command {
  return addWorkFlags(
    command
      .option("-o, --output <folder>", "where the results go (default: out)")
      .option("--seed <number>", "the seed of everything random (default: 1)", parseNumber),
  );
}

/** Adds those of the shared flags that also suit a command which writes nothing. */
export function addWorkFlags(command: Command): Command {
  return command
    .option("-j, --jobs <count>", "tasks to run at once (default: one a core)", parseNumber)
    .option("--cache <folder>", "where the cache is kept (default: .retile-cache)")
    .option("--no-cache", "neither read nor write the cache")
    .option("--json", "print one JSON document, and nothing else, on stdout");
}

/** Runs `work` with progress and Ctrl-C, then shows its messages and result and sets the exit code. */
export async function runAndShow<Result extends Omit<Outcome, "output">>(
  flags: RunFlags,
  work: (options: CommonOptions) => Promise<Result>,
  show: (result: Result) => void,
): Promise<void> {
  const result = await withProgress(flags, work);
  tellMessages(result);
  if (flags.json) printJson(result);
  else show(result);
  if (result.failures.length > 0) Deno.exitCode = 1;
}

async function withProgress<Result>(
  { output, seed, jobs, cache }: RunFlags,
  work: (options: CommonOptions) => Promise<Result>,
): Promise<Result> {
  using display = new ProgressDisplay();
  const controller = new AbortController();
  const interrupt = (): void => controller.abort(new Interrupted());
  // SIGINT is the one signal that Deno also delivers on Windows.
  Deno.addSignalListener("SIGINT", interrupt);
  try {
    const { signal } = controller;
    return await work({
      output,
      seed,
      jobs,
      cache,
      signal,
      onProgress: (now) => display.update(now),
    });
  } finally {
    Deno.removeSignalListener("SIGINT", interrupt);
  }
}
