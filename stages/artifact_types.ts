/** The kinds of value that flow between the picture stages. */

import type { Placement } from "../image/placement.ts";
import type { TileSet } from "../image/tile_set.ts";
import type { ArtifactType, SourceFile } from "../runner/stage.ts";
import type { FitnessHistory } from "../solvers/jigsaw/search.ts";
import type { GridParams } from "./grid_params.ts";

/** A picture file's bytes, or a tile folder's files. `scramble` also tells how it cut the picture. */
export interface PictureFile extends SourceFile {
  readonly cut?: GridParams;
}

/** A placement that a solver found. */
export interface Solution extends Placement {
  readonly tile: { readonly width: number; readonly height: number };
  /** From 0 to 1, judged without a reference. */
  readonly confidence: number;
  /** Only the genetic search has it. */
  readonly fitness?: FitnessHistory;
  /** Set if a time limit ended the search. */
  readonly cut_short?: boolean;
}

/** A picture that has not been decoded yet. */
export const PICTURE: ArtifactType<PictureFile> = { name: "a picture" };
/** Any other file of the user's. */
export const TEXT: ArtifactType<SourceFile> = { name: "a text file" };
/** The original picture, or an answer file. Only scoring takes it. */
export const REFERENCE: ArtifactType<SourceFile> = { name: "a reference" };
/** Tiles made of the input's own pixels. */
export const TILES: ArtifactType<TileSet> = { name: "tiles" };
/** The true placement. Only scoring takes it. */
export const ANSWER: ArtifactType<Placement> = { name: "an answer" };
/** See {@link Solution}. */
export const SOLUTION: ArtifactType<Solution> = { name: "a solution" };
