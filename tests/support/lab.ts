/** A working folder with small puzzles and a quick pipeline. */

import { runPipeline } from "../../mod.ts";
import { formatSolution } from "../../stages/formats/solution_file.ts";
import { tempFolder } from "./files.ts";
import { puzzleOf, sample } from "./pictures.ts";

export const PIPELINE = `
input: in
stages:
  split:
  solve: { from: split, cost: mgc }
  score: { from: solve }
`;

/** For `using`. It has `in/3x4/NAME.png` with its answer for each of three photos. */
export async function lab(pipeline = PIPELINE) {
  const folder = tempFolder();
  for (const name of ["chelsea", "coffee", "rocket"]) {
    const { png, answer } = await puzzleOf(await sample(name, 96, 72), 3, 4);
    const tile = { width: 24, height: 24 };
    folder.write(`in/3x4/${name}.png`, png);
    folder.write(`in/3x4/${name}.json`, formatSolution({ tile, ...answer }, { answer: true }));
  }
  const file = folder.write("pipeline.yaml", pipeline);
  const cache = folder.path(".retile-cache");
  const run = (output = "out", options = {}) =>
    runPipeline(file, { output: folder.path(output), cache, jobs: 1, ...options });
  return { ...folder, file, cache, run };
}
