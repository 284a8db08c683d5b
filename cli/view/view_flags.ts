/** The flags of the commands that serve a page. */

import { type Command, InvalidArgumentError, Option } from "commander";

const LAST_PORT = 65535;

/** The parsed values of {@link addViewFlags}. */
export interface ViewFlags {
  readonly view?: boolean;
  readonly port?: number;
  readonly open?: boolean;
  readonly json?: boolean;
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= LAST_PORT) return Number(text);
  throw new InvalidArgumentError(`Expected a whole number from 0 to ${LAST_PORT}.`);
}

/** Adds `--port` and `--no-open`. */
export function addServerFlags(command: Command): Command {
  return command
    .option("--port <number>", "the page's port, or 0 for any free one (default: 7385)", parsePort)
    .option("--no-open", "print the page's address, and open no browser");
}

/** Adds `--view` and its flags to a command that runs a pipeline. */
export function addViewFlags(command: Command): Command {
  const view = new Option("--view", "show the results in a browser as they arrive")
    .conflicts(["dryRun", "shard", "slurm"]);
  return addServerFlags(command.addOption(view));
}
