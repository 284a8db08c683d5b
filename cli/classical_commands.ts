import type { Command } from "commander";

/** The commands that belong to the classical methods. */
export const CLASSICAL_COMMANDS: readonly ((program: Command) => void)[] = [];
