/** Runs and servers for the viewer's tests. */

import { encodePng } from "../../image/codecs/encode_png.ts";
import { runPipeline } from "../../mod.ts";
import { WatchedRun } from "../../viewer/run/watched_run.ts";
import { startViewer } from "../../viewer/server/start_viewer.ts";
import { puzzleOf, sample } from "../support/pictures.ts";

/** Writes `in/GRID/NAME.png`, and its original as `originals/NAME.png`. */
export async function addPuzzle(folder, name, side, photo = "coffee") {
  const original = await sample(photo, 160, 160);
  const puzzle = await puzzleOf(original, side, side);
  folder.write(`originals/${name}.png`, await encodePng(original));
  return { ...puzzle, original, path: folder.write(`in/${side}x${side}/${name}.png`, puzzle.png) };
}

export function runIn(folder, stages, options = {}) {
  const [input, reference, output, cache] = ["in", "originals", "out", "cache"]
    .map((name) => folder.path(name));
  return runPipeline({ input, reference, stages }, { output, cache, jobs: 1, ...options });
}

/** A viewer on a free port, with shorthands for its routes. */
export async function serve(output, options = {}) {
  const run = new WatchedRun(output);
  await run.update();
  const viewer = await startViewer(run, { port: 0, ...options });
  const ask = (path, body) =>
    fetch(
      viewer.url + path.replace(/^\//, ""),
      body && { method: "POST", body: JSON.stringify(body) },
    );
  const idOf = (name) => run.view.puzzles.find((row) => row.name === name).id;
  return { ...viewer, run, ask, idOf, json: async (...args) => (await ask(...args)).json() };
}

export async function until(isSo) {
  while (!isSo()) await new Promise((resolve) => setTimeout(resolve, 10));
}
