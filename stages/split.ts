/** The `split` stage. */

import { decodePicture } from "../image/codecs/decode_picture.ts";
import { defineStage, type Stage } from "../runner/stage.ts";
import { PICTURE, TILES } from "./artifact_types.ts";
import { readTileFolder } from "./formats/read_tile_folder.ts";
import { tileFolder } from "./formats/tile_folder.ts";
import { cutAsTold, GRID_PARAMS, resolveGrid } from "./grid_params.ts";

const split: Stage = defineStage({
  summary: "Cuts a picture into tiles, or reads a tile folder. After `scramble`, it cuts alike.",
  module: import.meta.url,
  params: GRID_PARAMS,
  inputs: { picture: { types: [PICTURE], otherwise: "input" } },
  outputs: { tiles: TILES },
  resolve: resolveGrid,
  async run({ picture }, params, { note }) {
    if (picture.parts) return { tiles: await readTileFolder(picture.bytes, picture.parts, note) };
    const decoded = await decodePicture(picture.bytes);
    return { tiles: cutAsTold(decoded, picture.cut ?? params, picture.cut ? () => {} : note) };
  },
  files: ({ tiles }) => tileFolder(tiles),
});

export default split;
