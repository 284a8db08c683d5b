/** The `scramble` stage. */

import { decodePicture } from "../image/codecs/decode_picture.ts";
import { encodePng } from "../image/codecs/encode_png.ts";
import { formatGrid, parseSize } from "../image/grid.ts";
import { scrambleTiles } from "../image/scramble_tiles.ts";
import { defineStage, type Stage } from "../runner/stage.ts";
import { Random } from "../solvers/random.ts";
import { ANSWER, PICTURE } from "./artifact_types.ts";
import { readTileFolder } from "./formats/read_tile_folder.ts";
import { formatSolution } from "./formats/solution_file.ts";
import { cutAsTold, GRID_PARAMS, resolveGrid } from "./grid_params.ts";

/** Any order but the solved one, which would be no puzzle. */
function disorder(count: number, random: Random): Int32Array {
  const shuffle = random.permutation(count);
  const isSolved = count > 1 && shuffle.every((tile, cell) => tile === cell);
  return isSolved ? disorder(count, random) : shuffle;
}

const scramble: Stage = defineStage({
  summary: "Makes a puzzle of a whole picture, and keeps the answer for `score`.",
  module: import.meta.url,
  params: GRID_PARAMS,
  inputs: { picture: { types: [PICTURE], otherwise: "input" } },
  outputs: { picture: PICTURE, answer: ANSWER },
  random: true,
  exportsByDefault: true,
  resolve: resolveGrid,
  async run({ picture }, params, { taskSeed, note }) {
    const tiles = picture.parts
      ? await readTileFolder(picture.bytes, picture.parts, note)
      : cutAsTold(await decodePicture(picture.bytes), params, note);
    const shuffle = disorder(tiles.rows * tiles.cols, new Random(taskSeed));
    const { picture: puzzle, answer } = scrambleTiles(tiles, shuffle);
    const cut = { grid: formatGrid(tiles), tile: `${tiles.width}x${tiles.height}` };
    return { picture: { bytes: await encodePng(puzzle), cut }, answer };
  },
  files: ({ picture, answer }) => ({
    ".png": picture.bytes,
    ".json": formatSolution(
      { ...answer, tile: parseSize(picture.cut!.tile)!, confidence: 1 },
      { answer: true },
    ),
  }),
});

export default scramble;
