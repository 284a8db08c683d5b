/** A puzzle's tiles as a folder: `tiles/tile_R_C.png` and `metadata.json`. */

import { encodePng } from "../../image/codecs/encode_png.ts";
import { countTiles, tileAt, type TileSet } from "../../image/tile_set.ts";
import type { Files } from "../../runner/stage.ts";

const TILE_FOLDER_FORMAT = 1;

/** The files of the folder. */
export async function tileFolder(tiles: TileSet): Promise<Files> {
  const files: Files = {};
  const names: string[] = [];
  for (let tile = 0; tile < countTiles(tiles); tile++) {
    names.push(`tile_${Math.floor(tile / tiles.cols)}_${tile % tiles.cols}.png`);
    files[`/tiles/${names[tile]}`] = await encodePng(tileAt(tiles, tile));
  }
  const metadata = {
    format: TILE_FOLDER_FORMAT,
    grid: [tiles.rows, tiles.cols],
    tile_height: tiles.height,
    tile_width: tiles.width,
    tile_filenames: names,
  };
  return { ...files, "/metadata.json": JSON.stringify(metadata, null, 2) + "\n" };
}
