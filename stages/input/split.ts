/** The `split` stage. */

import { defineStage, type Stage } from "../../runner/stage.ts";
import { PICTURE, TILES } from "../artifact_types.ts";
import { tileFolder } from "../formats/tile_folder.ts";
import { resolveGrid } from "./grid_params.ts";
import { SPLIT_PARAMS } from "./split_params.ts";

const split: Stage = defineStage({
  summary:
    "Cuts a picture into tiles or pieces, or reads a folder of them. After `scramble`, it cuts alike.",
  module: import.meta.url,
  params: SPLIT_PARAMS,
  inputs: { picture: { types: [PICTURE], otherwise: "input" } },
  outputs: { tiles: TILES },
  resolve: resolveGrid,
  ignores(own, { picture }) {
    if (!["scramble", "mix"].includes(`${picture?.stage}`) || picture!.params.cardboard) return {};
    const differing = (["grid", "tile"] as const).filter((key) =>
      own[key] !== picture!.params[key]
    );
    const reason = `it cuts as ${picture!.stage} did`;
    return Object.fromEntries([...differing, "detect", "find"].map((key) => [key, reason]));
  },
  async run({ picture }, params, context) {
    const { splitPicture } = await import("./split_picture.ts");
    return { tiles: await splitPicture(picture, params, context) };
  },
  files: ({ tiles }) => tileFolder(tiles),
});

export default split;
