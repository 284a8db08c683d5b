/** `retile run`. */

import type { Command } from "commander";
import { runPipeline, type RunResult } from "../api/run_pipeline.ts";
import type { Selection } from "../api/sources/select_items.ts";
import { formatTable } from "./format_table.ts";
import { addRunFlags, repeated, runAndShow, type RunFlags } from "./run_flags.ts";
import { addSelectionFlags } from "./selection_flags.ts";
import { counted, print, shortPath } from "./terminal.ts";

interface Flags extends RunFlags, Selection {
  readonly input?: string[];
  readonly reference?: string[];
  readonly set?: string[];
  readonly force?: string[] | true;
  readonly until?: string[];
  readonly dryRun?: boolean;
}

/** Adds the command to the program. */
export function addRunCommand(program: Command): void {
  const command = program.command("run")
    .description("run a pipeline")
    .argument("[pipeline]", "the pipeline's YAML file", "pipeline.yaml")
    .option("-i, --input <paths...>", "files, folders or globs, in place of the pipeline's")
    .option("--reference <path>", "originals or answers, matched to puzzles by name", repeated)
    .option("--set <node.param=value>", "change one parameter; may be repeated", repeated)
    .option("--until <node>", "run only this node and what it needs; may be repeated", repeated)
    .option("--dry-run", "say what would run, and why")
    .option("--force [node]", "run this node, or all, even if cached; may be repeated", forceMore);
  addRunFlags(addSelectionFlags(command)).action((pipeline: string, flags: Flags) =>
    runAndShow(
      flags,
      (common) => runPipeline(pipeline, { ...flags, ...common }),
      flags.dryRun ? showPlan : showResult,
    )
  );
}

function forceMore(node: string, earlier: Flags["force"]): Flags["force"] {
  return earlier === true ? true : repeated(node, earlier);
}

function showResult({ reports, tasks, output }: RunResult): void {
  for (const { table } of Object.values(reports)) if (table) print(formatTable(table) + "\n");
  const skipped = tasks.skipped > 0 ? `, ${tasks.skipped} skipped` : "";
  print(`Tasks: ${tasks.ran} ran, ${tasks.cached} cached, ${tasks.failed} failed${skipped}.`);
  print(`Output: ${shortPath(output)}`);
}

function showPlan({ nodes, plan, tasks }: RunResult): void {
  const rows = Object.entries(nodes).map(([id, { pending, cached }]) => {
    const reasons = new Set(plan.filter(({ node }) => node === id).map(({ message }) => message));
    return [id, String(pending), String(cached), [...reasons].join("; ")];
  });
  print(formatTable([["node", "would run", "cached", "why"], ...rows]) + "\n");
  print(`${counted(tasks.pending, "task")} would run. Nothing was written.`);
}
