/** The `score` stage. */

import { z } from "zod";
import { placementAccuracy } from "../evaluators/placement_accuracy.ts";
import { twinsIn } from "../evaluators/tile_distance.ts";
import { formatGrid } from "../image/grid.ts";
import { type ArtifactType, defineStage, type Stage } from "../runner/stage.ts";
import { ANSWER, REFERENCE, SOLUTION, TILES } from "./artifact_types.ts";
import { checkAnswer, findTruth } from "./scoring/find_truth.ts";
import { type Score, scoreReport } from "./scoring/score_report.ts";

const SCORE: ArtifactType<Score> = { name: "a score" };

const score: Stage = defineStage({
  summary: "Compares a solution with the truth, from `scramble`'s answer or from the reference.",
  module: import.meta.url,
  params: z.object({}),
  inputs: {
    solution: { types: [SOLUTION] },
    tiles: { types: [TILES], otherwise: "upstream" },
    answer: { types: [ANSWER], otherwise: "upstream", optional: true },
    reference: { types: [REFERENCE], otherwise: "reference", optional: true },
  },
  outputs: { score: SCORE },
  exportsByDefault: true,
  async run({ solution, tiles, answer, reference }, _params, { note, skip }) {
    const truth = answer
      ? checkAnswer(answer, tiles)
      : reference
      ? await findTruth(reference.bytes, tiles, note)
      : skip("not scored: no answer file beside it, and no original of its name in --reference");
    const accuracy = placementAccuracy(solution, truth, { areTwins: twinsIn(tiles) });
    return { score: { grid: formatGrid(tiles), ...accuracy } };
  },
  report: scoreReport,
});

export default score;
