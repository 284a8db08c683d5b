/**
 * Stands in for an output that is quicker to make again than to compress, such as enlarged tiles.
 * It holds the stage's inputs and parameters, so a cache entry with one still needs no other.
 */

import type { Stage } from "../stage.ts";
import type { Artifact } from "./artifact.ts";

/** How to make one output of a stage that has `remake`. */
export interface Recipe {
  /** The stage's module, from retile's own folder. */
  readonly module: string;
  readonly output: string;
  readonly params: Record<string, unknown>;
  readonly inputs: Record<string, Artifact>;
}

/** A cache may be a stranger's, so it cannot name just any code. */
const BUILT_IN = /^stages\/[\w/]+\.ts$/;
const ROOT = import.meta.url.replace(/runner\/cache\/[^/]*$/, "");

const loaded = new Map<string, Stage>();

/** The `module` of a recipe, if this stage's outputs can have one. */
export function recipeModuleOf({ module, remake }: Stage): string | undefined {
  const path = remake && module.startsWith(ROOT) ? module.slice(ROOT.length) : "";
  return BUILT_IN.test(path) ? path : undefined;
}

/** Loads the stages that {@link stageOfRecipe} will be asked for. */
export async function loadRecipes(artifacts: Record<string, Artifact>): Promise<void> {
  for (const { recipe } of Object.values(artifacts)) {
    if (!recipe || !BUILT_IN.test(recipe.module)) continue;
    loaded.set(recipe.module, (await import(ROOT + recipe.module)).default);
    await loadRecipes(recipe.inputs);
  }
}

export function stageOfRecipe({ module }: Recipe): Stage | undefined {
  return loaded.get(module);
}
