/** `NAME.json`: where each tile belongs. `solve` writes it, and `scramble` does as the answer. */

import { z } from "zod";
import type { Placement } from "../../image/placement.ts";
import type { Solution } from "../artifact_types.ts";

const SOLUTION_FORMAT = 1;

/** The text of the file. Only an answer may be taken for the truth, so it is marked. */
export function formatSolution(solution: Solution, { answer }: { answer: boolean }): string {
  const { rows, cols, tile, order, turns, confidence, cut_short, fitness } = solution;
  const head = { format: SOLUTION_FORMAT, ...answer ? { answer } : {} };
  const fields = { ...head, rows, cols, tile, order, turns, confidence, cut_short, fitness };
  const lines = Object.entries(fields).filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}

function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}

/** Whether a file says that it is an answer, whatever else is wrong with it. */
export function isAnswerFile(bytes: Uint8Array): boolean {
  return /"answer"\s*:\s*true/.test(new TextDecoder().decode(bytes));
}

const placementSchema = z.object({
  format: z.int(),
  rows: z.int().min(1),
  cols: z.int().min(1),
  order: z.array(z.int().min(0).nullable()),
  turns: z.array(z.int().min(0).max(3)),
}).refine(({ rows, cols, order, turns }) => {
  const tiles = order.filter((tile) => tile !== null);
  return order.length === rows * cols && turns.length === order.length &&
    new Set(tiles).size === tiles.length && tiles.every((tile) => tile < order.length);
});

/** @throws {Error} if the bytes are not such a file. */
export function parseSolution(bytes: Uint8Array): Placement {
  const data = parseJson(bytes) as { format?: number } | undefined;
  if ((data?.format ?? 0) > SOLUTION_FORMAT) {
    throw new Error("its answer file was written by a newer retile. Update retile");
  }
  const parsed = placementSchema.safeParse(data);
  if (!parsed.success) {
    throw new Error(
      "its answer file is damaged: it needs rows, cols, and an order and turns with one entry " +
        "for each cell and no tile twice. Scramble the picture again",
    );
  }
  const { rows, cols, order, turns } = parsed.data;
  return { rows, cols, order, turns };
}
