/** The `retile` command. Exit codes: 0 done, 1 some input failed, 2 bad usage or configuration. */

import { Command, CommanderError } from "commander";
import config from "../deno.json" with { type: "json" };
import { UsageError } from "../runner/usage_error.ts";
import { addCacheCommand } from "./research/cache.ts";
import { addCompareCommand } from "./research/compare.ts";
import { addGraphCommand } from "./research/graph.ts";
import { addInitCommand } from "./research/init.ts";
import { addMergeCommand } from "./research/merge.ts";
import { addRunsCommand } from "./research/runs.ts";
import { addSweepCommand } from "./research/sweep.ts";
import { addRunCommand } from "./run.ts";
import { INTERRUPTED, Interrupted } from "./run_flags.ts";
import { addScoreCommand } from "./score.ts";
import { addScrambleCommand } from "./scramble.ts";
import { addSlideCommand } from "./slide/command.ts";
import { addSolveCommand } from "./solve.ts";
import { addStagesCommand } from "./stages.ts";
import { printJson, tell } from "./terminal.ts";
import { VIEWER_COMMANDS } from "./view/commands.ts";

const BAD_USAGE = 2;

function fail(message: string, code: number): number {
  if (Deno.args.includes("--json")) printJson({ error: message });
  return code;
}

function exitCodeOf(error: unknown): number {
  if (error instanceof CommanderError) {
    return error.exitCode === 0 ? 0 : fail(error.message, BAD_USAGE);
  }
  if (error instanceof UsageError) {
    tell(error.message);
    return fail(error.message, BAD_USAGE);
  }
  if (!(error instanceof Interrupted)) throw error;
  tell("Stopped. Finished tasks are cached, so the same command goes on from here.");
  return fail("stopped", INTERRUPTED);
}

// What a user's module prints while it loads must not end up in the document of `--json`.
console.log = console.info = console.debug = console.error;

const program = new Command("retile")
  .description("Puts scrambled tile pictures back together, and solves sliding puzzles.")
  .version(config.version)
  .exitOverride();
addRunCommand(program);
addSolveCommand(program);
addScrambleCommand(program);
addScoreCommand(program);
addSlideCommand(program);
for (const addCommand of VIEWER_COMMANDS) addCommand(program);
addInitCommand(program);
addSweepCommand(program);
addCompareCommand(program);
addRunsCommand(program);
addMergeCommand(program);
addGraphCommand(program);
addStagesCommand(program);
addCacheCommand(program);

try {
  await program.parseAsync(Deno.args, { from: "user" });
} catch (error) {
  Deno.exitCode = exitCodeOf(error);
}
// A worker that was stopped in the middle of a search must not hold up the exit.
Deno.exit();
