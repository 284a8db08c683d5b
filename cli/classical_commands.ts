import type { Command } from "commander";
import { addScoreCommand } from "./score.ts";
import { addStagesCommand } from "./stages.ts";

/** The commands that belong to the classical methods. */
export const CLASSICAL_COMMANDS: readonly ((program: Command) => void)[] = [
  addScoreCommand,
  addStagesCommand,
];
