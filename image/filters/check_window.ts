import type { Size } from "../raster.ts";

/**
 * A window wider than the tile would mostly see the padding. `setting` names what set the window.
 *
 * @throws {Error} that names the sizes and the fix.
 */
export function checkWindow({ width, height }: Size, window: number, setting: string): void {
  const side = Math.min(width, height);
  if (window <= side) return;
  const smaller = side >= 3 ? `Set it so that the window is at most ${side} px` : "Drop this node";
  throw new Error(
    `its ${width}x${height} px tiles are smaller than the ${window} px window of ${setting}. ` +
      `${smaller}, upscale the tiles first, or check the grid`,
  );
}
