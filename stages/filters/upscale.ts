/** The `upscale` stage. */

import { z } from "zod";
import { upscale } from "../../image/filters/upscale.ts";
import { countTiles } from "../../puzzle/tile_set.ts";
import type { Stage } from "../../runner/stage.ts";
import { defineFilterStage, unusedIf } from "./filter_stage.ts";

const MAX_PIXELS = 100_000_000;

const upscaleStage: Stage = defineFilterStage({
  summary: "Enlarges each tile by Lanczos interpolation, and sharpens it lightly.",
  module: import.meta.url,
  params: z.object({
    factor: z.int().min(1).max(16).default(4).describe("How many times wider and higher."),
    sharpen: z.number().min(0).max(10).default(0.3)
      .describe("The unsharp mask's amount; 0 for none."),
    sigma: z.number().min(0.1).max(30).default(1).describe("Its blur, in enlarged pixels."),
  }),
  ignores: ({ sharpen }) => unusedIf(sharpen === 0, "sharpen is 0", ["sigma"]),
  check(tiles, { factor }) {
    const pixels = countTiles(tiles) * tiles.width * tiles.height * factor * factor;
    if (pixels <= MAX_PIXELS) return;
    throw new Error(
      `factor: ${factor} would make ${Math.ceil(pixels / 1e6)} million pixels of it, and the ` +
        `limit is ${MAX_PIXELS / 1e6} million. Lower the factor, or use the method auto`,
    );
  },
  enlarges: true,
  filter: upscale,
});

export default upscaleStage;
