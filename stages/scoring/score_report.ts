/** Lists the scores of a run for each puzzle, and their means for each group. */

import type { Accuracy } from "../../evaluators/placement_accuracy.ts";
import type { Report, ReportRow } from "../../runner/stage.ts";
import { formatCsv } from "../formats/csv.ts";

const SCORES_FORMAT = 1;

/** What the score stage yields for one solution. */
export interface Score extends Accuracy {
  /** `RxC`. */
  readonly grid: string;
}

/** What a puzzle's and a group's scores have in common. Shares run from 0 to 1. */
type Shares = {
  /** The node that found the solution. */
  readonly solver: string;
  readonly group: string;
  readonly grid: string;
  /** Tiles in their true cell. */
  readonly direct: number;
  /** True pairs of neighbours that are kept. */
  readonly neighbour: number;
  /** Tiles in the biggest rightly joined part. */
  readonly largest_component: number;
  /** Like `direct`, but tiles that look the same may stand in for each other. */
  readonly direct_with_twins: number;
};

/** The score of one solver on one puzzle. */
export type PuzzleScore = Shares & { readonly name: string; readonly perfect: boolean };

/** The means over the puzzles of one group and grid, and how many of them are perfect. */
export type GroupScore = Shares & { readonly puzzles: number; readonly perfect: number };

/** The contents of `scores.json`, but for its format number. */
export interface Scores {
  readonly groups: readonly GroupScore[];
  readonly puzzles: readonly PuzzleScore[];
}

type Row = ReportRow<{ score: Score }>;

function meanShares(rows: readonly Row[]): Omit<Shares, "solver" | "group" | "grid"> {
  const mean = (share: (score: Score) => number): number => {
    const sum = rows.reduce((sum, { outputs }) => sum + share(outputs.score), 0);
    return Number((sum / rows.length).toFixed(6));
  };
  return {
    direct: mean((score) => score.direct),
    neighbour: mean((score) => score.neighbour),
    largest_component: mean((score) => score.largestComponent),
    direct_with_twins: mean((score) => score.directWithTwins),
  };
}

function labelOf({ from, group, outputs }: Row): Pick<Shares, "solver" | "group" | "grid"> {
  return { solver: from, group, grid: outputs.score.grid };
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** The score stage's report. */
export function scoreReport(rows: readonly Row[]): Report {
  const puzzles = rows.map((row): PuzzleScore => ({
    name: row.name,
    ...labelOf(row),
    ...meanShares([row]),
    perfect: row.outputs.score.perfect,
  }));
  const groups = [...Map.groupBy(rows, (row) => JSON.stringify(labelOf(row))).values()]
    .map((members): GroupScore => ({
      ...labelOf(members[0]),
      puzzles: members.length,
      ...meanShares(members),
      perfect: members.filter(({ outputs }) => outputs.score.perfect).length,
    }));
  return {
    data: { groups, puzzles } satisfies Scores,
    table: [
      ["group", "grid", "solver", "direct", "neighbour", "largest part", "with twins", "perfect"],
      ...groups.map((score) => [
        score.group,
        score.grid,
        score.solver,
        ...[score.direct, score.neighbour, score.largest_component, score.direct_with_twins]
          .map(percent),
        `${score.perfect}/${score.puzzles}`,
      ]),
    ],
    files: {
      "scores.json": JSON.stringify({ format: SCORES_FORMAT, groups, puzzles }, null, 2) + "\n",
      "puzzles.csv": formatCsv(puzzles),
      "groups.csv": formatCsv(groups),
    },
  };
}
