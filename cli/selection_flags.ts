import type { Command } from "commander";
import { parseNumber } from "./run_flags.ts";

/** Adds the flags that narrow a run to some of its puzzles. */
export function addSelectionFlags(command: Command): Command {
  return command
    .option("--puzzle-id <id>", "only the puzzle of this name, such as 7 for 7.jpg")
    .option("--start-id <id>", "only the puzzles from this name on")
    .option("--num-images <count>", "at most this many puzzles of each group", parseNumber);
}
