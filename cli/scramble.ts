/** `retile scramble`. */

import type { Command } from "commander";
import { type ScrambleOptions, scramblePictures } from "../api/scramble_pictures.ts";
import type { ScrambleResult } from "../api/scramble_pictures.ts";
import { addCutFlags, addRunFlags, runAndShow, type RunFlags } from "./run_flags.ts";
import { counted, print, shortPath } from "./terminal.ts";

/** Adds the command to the program. */
export function addScrambleCommand(program: Command): void {
  const command = program.command("scramble")
    .description("make puzzles: NAME.png, with its answer in NAME.json")
    .argument("<pictures...>", "files, folders or globs");
  addRunFlags(addCutFlags(command)).action(
    (pictures: string[], flags: RunFlags & ScrambleOptions) =>
      runAndShow(flags, (common) => scramblePictures(pictures, { ...flags, ...common }), show),
  );
}

function show({ puzzles, output }: ScrambleResult): void {
  if (puzzles.length === 0) return;
  print(`Wrote ${counted(puzzles.length, "puzzle")}, with answers, into ${shortPath(output)}`);
}
