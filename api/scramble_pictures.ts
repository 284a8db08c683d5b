/** `retile scramble` as a function. */

import type { Placement } from "../image/placement.ts";
import { documentOfObject } from "../runner/pipeline_document.ts";
import { type CommonOptions, execute, type Outcome, overridesOf } from "./execute.ts";
import type { CutOptions, WrittenPicture } from "./solve_pictures.ts";

/** How to make puzzles. */
export interface ScrambleOptions extends CommonOptions, CutOptions {}

/** What `scramblePictures` did. Each placement is the answer to its puzzle. */
export interface ScrambleResult extends Outcome {
  readonly puzzles: readonly (WrittenPicture & Placement)[];
}

/**
 * Makes a puzzle of each picture, and writes it as `NAME.png` with its answer in `NAME.json`.
 *
 * @throws {UsageError} before any work starts, if a path or an option is wrong.
 */
export async function scramblePictures(
  input: string | readonly string[],
  options: ScrambleOptions = {},
): Promise<ScrambleResult> {
  const document = documentOfObject({ input, stages: { scramble: { export: "." } } });
  const overrides = overridesOf({ "scramble.grid": options.grid, "scramble.tile": options.tile });
  const execution = { overrides, lasting: true, collect: ["scramble.answer"] };
  const { result, outcome } = await execute(document, execution, options);
  const puzzles = result.rows.get("scramble")!.map(({ name, path, files, outputs }) => (
    { name, input: path!, files, ...outputs.answer as Placement }
  ));
  return { ...outcome, puzzles };
}
