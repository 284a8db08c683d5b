/** The stages that make an output again from its recipe, by their modules' paths in retile's folder. */

import type { Stage } from "../stage.ts";

/** A cache may be a stranger's, so it cannot name just any code. */
const BUILT_IN = /^stages\/[\w/]+\.ts$/;
const ROOT = import.meta.url.replace(/runner\/cache\/[^/]*$/, "");

const loaded = new Map<string, Stage>();

/** The `module` of a recipe, if this stage's outputs can have one. */
export function recipeModuleOf({ module, remake }: Stage): string | undefined {
  const path = remake && module.startsWith(ROOT) ? module.slice(ROOT.length) : "";
  return BUILT_IN.test(path) ? path : undefined;
}

export async function loadRecipeStage(module: string): Promise<void> {
  if (BUILT_IN.test(module)) loaded.set(module, (await import(ROOT + module)).default);
}

/** Undefined unless it has been loaded. */
export function recipeStage(module: string): Stage | undefined {
  return loaded.get(module);
}
