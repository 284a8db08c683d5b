/** The parameters of the `solve` stage: a method, or any cost with any search, and theirs. */

import { z } from "zod";
import { SEARCHES } from "../solvers/jigsaw/registry.ts";
import type { Search } from "../solvers/jigsaw/search.ts";
import { SEAM_COSTS } from "../solvers/seams/registry.ts";
import type { SeamCost } from "../solvers/seams/seam_cost.ts";
import { METHODS } from "./methods.ts";

/** What the stage was asked for. The rest of its parameters belong to a cost or a search. */
export interface SolveParams extends Record<string, unknown> {
  readonly method?: string;
  readonly cost?: string;
  readonly search?: string;
  readonly time_limit?: number;
}

const parts = [...Object.values(SEAM_COSTS), ...Object.values(SEARCHES)];

/** The schema of {@link SolveParams}. */
export const SOLVE_PARAMS: z.ZodObject = z.object({
  method: z.enum(Object.keys(METHODS)).default("auto")
    .describe("A seam cost and a search that go together."),
  cost: z.enum(Object.keys(SEAM_COSTS)).optional()
    .describe("The seam cost, in place of the method's."),
  search: z.enum(Object.keys(SEARCHES)).optional()
    .describe("The search, in place of the method's."),
  time_limit: z.number().positive().optional()
    .describe("Seconds after which the search wraps up. Such a result says so, and is not cached."),
  ...Object.assign({}, ...parts.map(({ params }) => params.shape)),
}).superRefine((params: SolveParams, context) => {
  // A part may have rules that span several of its parameters.
  if (context.issues.length > 0) return;
  for (const part of Object.values(partsOf(params))) {
    for (const { path, message } of part.params.safeParse(params).error?.issues ?? []) {
      context.addIssue({ code: "custom", path, message });
    }
  }
});

function namesOf({ method = "auto", cost, search }: SolveParams): { cost: string; search: string } {
  return { cost: cost ?? METHODS[method].cost, search: search ?? METHODS[method].search };
}

/** The cost and the search that the parameters pick. */
export function partsOf(params: SolveParams): { cost: SeamCost; search: Search } {
  const { cost, search } = namesOf(params);
  return { cost: SEAM_COSTS[cost], search: SEARCHES[search] };
}

/** Only what the result depends on, so that a parameter of another search costs no rerun. */
export function effectiveParams(params: SolveParams): SolveParams {
  const { cost, search } = partsOf(params);
  const { time_limit } = params;
  return {
    ...namesOf(params),
    ...time_limit === undefined ? {} : { time_limit },
    ...cost.params.parse(params),
    ...search.params.parse(params),
  };
}
