/** Makes one puzzle of the loose tiles in each folder. */

import { basename, dirname, join } from "node:path";
import { gridInName } from "../../puzzle/grid.ts";
import { naturalOrder } from "../../runner/natural_order.ts";
import { UsageError } from "../../runner/usage_error.ts";
import { MAX_TILES } from "../../stages/input/grid_params.ts";
import { leaveOutStrays } from "./leave_out_strays.ts";
import { type FoundFile, listedFolder } from "./list_files.ts";

/** Hardly any loose tile is this large, and has things lying on a plain ground. */
const MIN_PHOTO_PIXELS = 1_000_000;

/** An exported tile folder counts as its tiles alone. */
function tilesOf({ path, files }: FoundFile): readonly string[] {
  return files?.filter((file) => dirname(file) === join(path, "tiles")) ?? [path];
}

/** A name such as `tiles_32x32` on a dozen tiles gives their size, not their grid. */
function namesGridOf(folder: string, count: number): boolean {
  const grid = gridInName(basename(folder));
  return grid !== undefined && grid.rows * grid.cols <= 2 * count;
}

/** Whether a picture, which is one of so many `photos`, shows pieces that lie on a ground. */
async function mayShowPieces(file: string | undefined, photos = 1): Promise<boolean> {
  if (file === undefined) return false;
  const { decodePicture } = await import("../../image/codecs/decode_picture.ts");
  const { isPhotoOfPieces } = await import("../../puzzle/pieces/find/shows_pieces.ts");
  const { hasPlainGround } = await import("../../puzzle/pieces/find/plain_region.ts");
  const picture = await Deno.readFile(file).then(decodePicture).catch(() => undefined);
  if (!picture) return false;
  // Finding the pieces takes seconds, and `split` will do it again.
  const isLarge = photos > 1 && picture.width * picture.height >= MIN_PHOTO_PIXELS;
  return isLarge && hasPlainGround(picture) || isPhotoOfPieces(picture, photos);
}

/** Whether most of the files that `split` will look at show pieces. */
async function showPieces(files: readonly string[]): Promise<boolean> {
  const { sampledPhotos } = await import("../../puzzle/pieces/find/shows_pieces.ts");
  const sampled = sampledPhotos(files.length);
  let clear = 0;
  for (const index of sampled) {
    clear += Number(await mayShowPieces(files[index], files.length));
    if (clear >= sampled.length / 2) return true;
  }
  return false;
}

/**
 * Each folder's `files` are in natural name order, which is the order of its tiles. `find` is the
 * parameter of `split`.
 *
 * @throws {UsageError} if a folder has too few or too many.
 */
export async function gatherPieces(
  pictures: readonly FoundFile[],
  find: unknown,
  warn: (text: string) => void,
): Promise<FoundFile[]> {
  const arePhotos = async (files: readonly string[]): Promise<boolean> =>
    find === "pieces" || find !== "grid" && await showPieces(files);
  const byFolder = Map.groupBy(pictures, ({ path, files }) => files ? path : dirname(path));
  const puzzles: FoundFile[] = [];
  for (const [folder, members] of byFolder) {
    const all = members.flatMap(tilesOf).sort((a, b) => naturalOrder(basename(a), basename(b)));
    if (all.length > MAX_TILES) {
      throw new UsageError(
        `${folder} has ${all.length} tiles, and the limit is ${MAX_TILES}. Give each puzzle a folder.`,
      );
    }
    const files = await leaveOutStrays(all, { arePhotos, warn });
    if (files.length < 2 && !await mayShowPieces(files[0])) {
      warn(`Left out ${files[0] ?? folder}: a puzzle needs two loose tiles or more in one folder.`);
      continue;
    }
    const namesGrid = namesGridOf(folder, files.length);
    puzzles.push({ ...listedFolder(folder, members[0].base, files), namesGrid });
  }
  if (puzzles.length > 0) return puzzles;
  throw new UsageError(
    "--pieces takes a folder with a file for each tile, or with photos of pieces. For one scrambled picture, leave it out.",
  );
}
