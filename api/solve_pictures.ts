/** `retile solve` as a function. */

import { documentOfObject } from "../runner/pipeline_document.ts";
import type { Solution } from "../stages/artifact_types.ts";
import { type CommonOptions, execute, type Outcome, overridesOf } from "./execute.ts";

/** How to cut pictures. With neither, the grid comes from a folder's name such as `puzzle_4x4`. */
export interface CutOptions {
  /** `4`, or `"3x5"` with the rows first. */
  readonly grid?: number | string;
  /** Pixels: `28`, or `"76x51"` with the width first. */
  readonly tile?: number | string;
}

/** How to solve pictures. */
export interface SolveOptions extends CommonOptions, CutOptions {
  /** Default: `"auto"`. */
  readonly method?: string;
  /** Scales how long the search may go on, from 0 to 1000. Default: 1. */
  readonly effort?: number;
}

/** An input file and the files written for it, as full paths. */
export interface WrittenPicture {
  readonly name: string;
  readonly input: string;
  readonly files: readonly string[];
}

/** What `solvePictures` did. */
export interface SolveResult extends Outcome {
  readonly solutions: readonly (WrittenPicture & Solution)[];
}

/**
 * Solves scrambled pictures, given as files, folders or globs, and writes `NAME.png` and
 * `NAME.json` for each.
 *
 * @throws {UsageError} before any work starts, if a path or an option is wrong.
 */
export async function solvePictures(
  input: string | readonly string[],
  options: SolveOptions = {},
): Promise<SolveResult> {
  const document = documentOfObject({
    input,
    stages: { split: {}, solve: { from: "split", export: "." } },
  });
  const overrides = overridesOf({
    "split.grid": options.grid,
    "split.tile": options.tile,
    "solve.method": options.method,
    "solve.effort": options.effort,
  });
  const execution = { overrides, lasting: true, collect: ["solve.solution"] };
  const { result, outcome } = await execute(document, execution, options);
  const solutions = result.rows.get("solve")!.map(({ name, path, files, outputs }) => (
    { name, input: path!, files, ...outputs.solution as Solution }
  ));
  return { ...outcome, solutions };
}
