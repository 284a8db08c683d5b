/** The `scramble` stage. */

import { defineStage, type Stage } from "../runner/stage.ts";
import { ANSWER, PICTURE } from "./artifact_types.ts";
import { resolveGrid } from "./grid_params.ts";
import { SCRAMBLE_PARAMS } from "./scrambling/scramble_params.ts";
import { puzzleFiles, scramblePictures } from "./scrambling/scramble_pictures.ts";

const scramble: Stage = defineStage({
  summary: "Makes a puzzle of a whole picture, and keeps the answer for `score`.",
  module: import.meta.url,
  params: SCRAMBLE_PARAMS,
  inputs: { picture: { types: [PICTURE], otherwise: "input" } },
  outputs: { picture: PICTURE, answer: ANSWER },
  random: true,
  exportsByDefault: true,
  resolve: resolveGrid,
  run: ({ picture }, params, context) => scramblePictures([picture], params, context),
  files: (puzzle, _inputs, params) => puzzleFiles(puzzle, params),
});

export default scramble;
