import type { Command } from "commander";

/** The commands that show a page. */
export const VIEWER_COMMANDS: readonly ((program: Command) => void)[] = [];
