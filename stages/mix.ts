/** The `mix` stage. */

import { defineGatherStage, type Stage } from "../runner/stage.ts";
import { ANSWER, PICTURE } from "./artifact_types.ts";
import { resolveGrid } from "./grid_params.ts";
import { SCRAMBLE_PARAMS } from "./scrambling/scramble_params.ts";
import { puzzleFiles, scramblePictures } from "./scrambling/scramble_pictures.ts";

const mix: Stage = defineGatherStage({
  summary: "Like `scramble`, but makes one heap of loose tiles of all the pictures of a folder.",
  module: import.meta.url,
  params: SCRAMBLE_PARAMS,
  inputs: { picture: { types: [PICTURE], otherwise: "input" } },
  outputs: { picture: PICTURE, answer: ANSWER },
  random: true,
  exportsByDefault: true,
  resolve: resolveGrid,
  run(items, params, context) {
    if (items.length === 1) {
      context.note("this heap has one picture. Put those to mix in one folder");
    }
    return scramblePictures(
      items.map(({ picture }) => picture),
      { ...params, isHeap: true },
      context,
    );
  },
  files: (puzzle, _inputs, params) => puzzleFiles(puzzle, params),
});

export default mix;
