/** The `score` stage. */

import { defineStage, type Stage } from "../../runner/stage.ts";
import { ANSWER, REFERENCE, SOLUTION, TILES } from "../artifact_types.ts";
import { CREDIT_PARAMS } from "./credit_params.ts";
import { NOT_SCORED, truthOfAnswer } from "./find_truth.ts";
import { scoreByReference } from "./score_by_reference.ts";
import { answerIn, scorePieces } from "./score_pieces.ts";
import { scoreReport } from "./score_report.ts";
import { SCORE, scoreSolution } from "./score_solution.ts";

const score: Stage = defineStage({
  summary: "Compares a solution with the truth, from `scramble`'s answer or from the reference.",
  module: import.meta.url,
  params: CREDIT_PARAMS,
  inputs: {
    solution: { types: [SOLUTION] },
    tiles: { types: [TILES], otherwise: "upstream" },
    answer: { types: [ANSWER], otherwise: "upstream", optional: true },
    reference: { types: [REFERENCE], otherwise: "reference", optional: true },
  },
  outputs: { score: SCORE },
  exportsByDefault: true,
  async run({ solution, tiles, answer, reference }, params, { note, skip }) {
    if (solution.pieces && (answer || reference)) {
      return { score: scorePieces(solution, answer ?? answerIn(reference!.bytes), params) };
    }
    if (tiles.rows * tiles.cols === 1 && (answer || reference)) {
      throw new Error("it is one tile, which any solver gets right. Give its grid with --grid");
    }
    if (answer) {
      const found = solution.pictures ?? [solution];
      return { score: scoreSolution(tiles, found, truthOfAnswer(answer, tiles), params) };
    }
    const { bytes } = reference ?? skip(NOT_SCORED);
    const { score, notes } = await scoreByReference({ solution, tiles, reference: bytes }, params);
    notes.forEach((text) => note(text));
    return { score };
  },
  report: scoreReport,
});

export default score;
