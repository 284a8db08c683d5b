/** The flags that spread a run or a sweep over several machines. */

import { type Command, Option } from "commander";
import type { Selection } from "../../api/sources/select_items.ts";
import { UsageError } from "../../runner/usage_error.ts";
import { parseNumber, repeated, type RunFlags } from "../run_flags.ts";

/** The parsed values of {@link addClusterFlags}, and of the flags that shards inherit. */
export interface ClusterFlags extends RunFlags, Selection {
  readonly shard?: string;
  readonly slurm?: number;
  readonly sbatch?: string[];
  readonly wait?: boolean;
}

/** Adds `--shard` and the flags for Slurm. */
export function addClusterFlags(command: Command): Command {
  const slurm = new Option(
    "--slurm <shards>",
    "submit as a Slurm job array, with a merge after it",
  );
  return command
    .option("--shard <I/N>", "run only part I of N, counted from 0; `retile merge` completes it")
    .addOption(slurm.argParser(parseNumber).conflicts(["shard", "dryRun", "force", "view"]))
    .option("--sbatch <option>", "such as --sbatch=--time=30; may be repeated", repeated)
    .option("--wait", "with --slurm: wait for the merge, and show its result")
    .hook("preAction", (command) => {
      const { slurm, sbatch, wait } = command.opts<ClusterFlags>();
      if (slurm !== undefined || !(sbatch || wait)) return;
      throw new UsageError(`--${wait ? "wait" : "sbatch"} is for Slurm. Add --slurm SHARDS.`);
    });
}

/** The flags that pick puzzles, by the names under which they are typed. */
export function selectionAsTyped(flags: Selection): Record<string, string | number | undefined> {
  return { "puzzle-id": flags.puzzleId, "start-id": flags.startId, "num-images": flags.numImages };
}
