/** What the `split` stage does, apart from its declaration, which a run's main thread loads too. */

import { SHARP_CODECS } from "../../image/codecs/sharp_codecs.ts";
import type { TileSet } from "../../puzzle/tile_set.ts";
import type { TaskContext } from "../../runner/stage.ts";
import type { PictureFile } from "../artifact_types.ts";
import { checkNoBoard, cutPicture, gatherPictures } from "./cut_picture.ts";
import { cutAsTold } from "./grid_params.ts";
import { picturesIn } from "./picture_source.ts";
import type { SplitParams } from "./split_params.ts";

/** The tiles of a picture file, of a tile folder, or of what `scramble` made. */
export async function splitPicture(
  { bytes, parts, cut, tiles, showsPieces }: PictureFile,
  params: SplitParams,
  { note, progress, spareCores }: TaskContext,
): Promise<TileSet> {
  if (tiles || parts || cut) checkNoBoard(params);
  if (tiles) return tiles;
  const source = picturesIn([bytes, ...parts ?? []], SHARP_CODECS);
  const context = { note, progress, codecs: SHARP_CODECS };
  if (showsPieces || parts && params.pieces) {
    const find = showsPieces ? "pieces" : params.find;
    using threads = (await import("./borrow_photo_threads.ts")).borrowPhotoThreads({ spareCores });
    return await gatherPictures(source, { ...params, find }, { ...context, threads });
  }
  if (parts) {
    const { readTileFolder } = await import("../formats/read_tile_folder.ts");
    return await readTileFolder(bytes, parts, note);
  }
  const picture = await source.picture(0);
  return cut ? cutAsTold(picture, cut, () => {}) : await cutPicture(picture, params, context);
}
