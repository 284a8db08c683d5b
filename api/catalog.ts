import type { Catalog } from "../runner/graph.ts";
import { PICTURE, REFERENCE, TEXT } from "../stages/artifact_types.ts";
import { STAGES } from "../stages/registry.ts";

/** All that retile's pipelines are built from. */
export const CATALOG: Catalog = {
  stages: STAGES,
  sources: { input: { picture: PICTURE, text: TEXT }, reference: { reference: REFERENCE } },
};
