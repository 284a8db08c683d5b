/** The game's tiles, which slide on a click, a tap or a swipe. */

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { rowAndCol } from "../board/cells.ts";
import { cellMovedBy, movesOfTile } from "./slide_tiles.ts";
import type { Game } from "./use_game.ts";

const SWIPE_PIXELS = 24;

export function GameBoard({ game, picture }: { game: Game; picture?: string }): VNode {
  const { board, plan, showsHint, pace, ended, play } = game;
  const { rows, cols, tiles } = board;
  const press = useRef({ x: 0, y: 0, tile: 0, wasSwipe: false });
  const hinted = showsHint && plan ? cellMovedBy(board, plan.moves[0]) : undefined;

  const down = ({ clientX: x, clientY: y, target }: PointerEvent): void => {
    const tile = Number((target as Element).closest("button")?.value ?? 0);
    press.current = { x, y, tile, wasSwipe: false };
  };
  const up = ({ clientX, clientY }: PointerEvent): void => {
    const [right, below] = [clientX - press.current.x, clientY - press.current.y];
    if (Math.hypot(right, below) < SWIPE_PIXELS) return;
    press.current.wasSwipe = true;
    const isLevel = Math.abs(right) > Math.abs(below);
    const move = isLevel ? (right > 0 ? "R" : "L") : (below > 0 ? "D" : "U");
    const line = movesOfTile(board, press.current.tile);
    play(line.startsWith(move) ? line : move);
  };
  // A click that comes from the keyboard has a detail of 0.
  const click = (tile: number, { detail }: MouseEvent): void => {
    if (detail === 0 || !press.current.wasSwipe) play(movesOfTile(board, tile));
  };

  // In the order of their numbers, so that each keeps its element and can glide.
  const shown = tiles.map((_, home) => (home + 1) % tiles.length)
    .filter((tile) => tile !== 0 || (ended && picture));
  return (
    <div
      class={`game ${picture ? "pictured" : ""} ${ended ? "won" : ""}`}
      role="group"
      aria-label="The board"
      style={{ "--rows": rows, "--cols": cols, "--pace": `${Math.min(pace ?? 130, 130)}ms` }}
      onPointerDown={down}
      onPointerUp={up}
    >
      {shown.map((tile, home) => {
        const cell = tiles.indexOf(tile);
        const [[row, col], [homeRow, homeCol]] = [rowAndCol(board, cell), rowAndCol(board, home)];
        return (
          <button
            key={`${rows} ${cols} ${tile}`}
            type="button"
            value={tile}
            class={`tile ${cell === home ? "home" : ""} ${cell === hinted ? "hinted" : ""}`}
            aria-label={`Tile ${tile}, row ${row + 1}, column ${col + 1}`}
            tabIndex={movesOfTile(board, tile) ? 0 : -1}
            style={{ "--row": row, "--col": col, "--home-row": homeRow, "--home-col": homeCol }}
            onClick={(event) => click(tile, event)}
          >
            <span>
              {picture && <img src={picture} alt="" draggable={false} />}
              <b>{tile}</b>
            </span>
          </button>
        );
      })}
    </div>
  );
}
