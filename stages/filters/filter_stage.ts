/** What the stages that filter each tile by itself have in common. */

import { z } from "zod";
import { type Raster, type Size, toRgb } from "../../image/raster.ts";
import { freeBytes } from "../../platform/pure/free_bytes.ts";
import { countTiles, mapTiles, type TileSet } from "../../puzzle/tile_set.ts";
import { type ArtifactType, defineStage, type Stage } from "../../runner/stage.ts";
import { TILES } from "../artifact_types.ts";
import { tileFolder } from "../formats/tile_folder.ts";
import { FILTERED_TILES } from "./artifact_types.ts";

/** All that sets one filter stage apart. */
interface FilterStage<Schema extends z.ZodObject> {
  readonly summary: string;
  readonly module: string;
  readonly params: Schema;
  /** The name and the type of its one output. Default: filtered tiles. */
  readonly output?: readonly [string, ArtifactType<TileSet>];
  /** The parameters that have no effect, given the others, each with the reason. */
  ignores?(params: z.output<Schema>): Record<string, string>;
  /** Refuses a puzzle before any work is done. */
  check?(tiles: TileSet, params: z.output<Schema>): void;
  /** Whether its output is far larger than its input, and so is made again rather than cached. */
  readonly enlarges?: true;
  filter(rgb: Raster, params: z.output<Schema>): Raster;
  /** The filter for a whole photo of pieces, if the parameters pick that in place of `filter`. */
  photoFilter?(params: z.output<Schema>): Promise<((rgb: Raster) => Raster) | undefined>;
}

/** Declares a stage that filters each tile, and exports the results as a tile folder. */
export function defineFilterStage<Schema extends z.ZodObject>(spec: FilterStage<Schema>): Stage {
  const { output = ["tiles", FILTERED_TILES], enlarges, check, filter, photoFilter, ...stage } =
    spec;
  const [name, type] = output;
  const filterTiles = (
    { tiles }: { tiles: TileSet },
    params: z.output<Schema>,
  ): Record<string, TileSet> => {
    let last: Raster | undefined;
    const filtered = mapTiles(tiles, (tile) => {
      // The last tile's result has been copied by now.
      if (last && last.pixels.buffer !== tiles.pixels.buffer) freeBytes(last.pixels);
      return last = filter(toRgb(tile), params);
    });
    return { [name]: filtered };
  };
  return defineStage({
    ...stage,
    inputs: { tiles: { types: [TILES, FILTERED_TILES] } },
    outputs: { [name]: type },
    bulkyFiles: true,
    async run({ tiles }, params) {
      const filterPhoto = await photoFilter?.(params);
      if (filterPhoto) {
        if (countTiles(tiles) > 1) {
          throw new Error(
            "this method is for whole photos of pieces. Set grid: 1 on the split node",
          );
        }
        return { [name]: mapTiles(tiles, (photo) => filterPhoto(toRgb(photo))) };
      }
      check?.(tiles, params);
      return filterTiles({ tiles }, params);
    },
    remake: enlarges && filterTiles,
    files: (outputs) => tileFolder(outputs[name], { filtered: true }),
  });
}

/** For `ignores`: if `isUnused`, each of these parameters with the reason. */
export function unusedIf(
  isUnused: boolean,
  reason: string,
  names: string[],
): Record<string, string> {
  return Object.fromEntries(isUnused ? names.map((name) => [name, reason]) : []);
}

/** The schema of a window's side, which must be odd so that the window has a centre. */
export function windowParam(name: string, min: number, max: number): z.ZodNumber {
  return z.int().min(min).max(max).superRefine((side, context) => {
    if (side % 2 === 1 || side < min || side > max) return;
    context.addIssue(`${name} must be odd, not ${side}. Use ${side - 1} or ${side + 1}.`);
  }).meta({ not: { multipleOf: 2 } });
}

/** Refuses a window wider than the tiles, which would mostly see padding. */
export function checkWindow({ width, height }: Size, window: number, setting: string): void {
  const side = Math.min(width, height);
  if (window <= side) return;
  const smaller = side >= 3 ? `Set it so that the window is at most ${side} px` : "Drop this node";
  throw new Error(
    `its ${width}x${height} px tiles are smaller than the ${window} px window of ${setting}. ` +
      `${smaller}, upscale the tiles first, or check the grid`,
  );
}
