/** Fixing a result by hand: move and pin tiles, solve again around them, and keep the outcome. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Arrangement, PuzzleView, ResultView, Sheet } from "../../protocol.ts";
import { describeCell, doubtfulSeams, misplacedCells } from "../board/cells.ts";
import { useZoom, ZoomButtons } from "../board/frame.tsx";
import { Panel } from "../board/panel.tsx";
import { post, request, resultPath } from "../source.ts";
import { Button, JobStatus, Notice, Segments } from "../ui/controls.tsx";
import { FigureList } from "../ui/figure_list.tsx";
import { counted } from "../ui/format.ts";
import type { IconName } from "../ui/icon.tsx";
import { useJob } from "../ui/use_job.ts";
import { ARROWS, useShortcuts } from "../ui/use_window_event.ts";
import { EditBoard, type Selection } from "./edit_board.tsx";
import { cellsBetween, shiftPicture, turnTiles } from "./rearrange.ts";
import { useHistory } from "./use_history.ts";

const TOOLS = [["move", "Move"], ["select", "Select"], ["pan", "Pan"]] as const;

interface Draft {
  readonly placement: Arrangement;
  /** Tiles, not cells, so that a pin goes along when its tile is moved. */
  readonly pinned: ReadonlySet<number | null>;
  readonly seed: number;
}

interface EditorProps {
  readonly historyKey: string;
  readonly puzzle: PuzzleView;
  readonly result: ResultView;
  readonly sheet: Sheet;
  readonly picture: number;
  readonly start: Arrangement;
  readonly canSave: boolean;
}

export function Editor(
  { historyKey, puzzle, result, sheet, picture, start, canSave }: EditorProps,
): VNode {
  const history = useHistory<Draft>(historyKey, {
    placement: start,
    pinned: new Set(),
    seed: result.seed,
  });
  const { placement, pinned, seed } = history.now;
  const [selection, setSelection] = useState<Selection>();
  const [tool, setTool] = useState("move");
  const [news, setNews] = useState<{ text: string; of: Arrangement }>();
  const [view, job] = [useZoom(), useJob()];
  const { order } = placement;
  const selected = selection ? cellsBetween(placement, selection.anchor, selection.cursor) : [];
  const tiles = selected.map((cell) => order[cell]).filter((tile) => tile !== null);
  const pinnedCells = [...order.keys()].filter((cell) => pinned.has(order[cell]));
  const arePinned = tiles.length > 0 && tiles.every((tile) => pinned.has(tile));

  const change = (changes: Partial<Draft>): void => {
    job.cancel();
    history.push({ ...history.now, ...changes });
  };
  const pin = (): void => {
    const set = new Set(tiles);
    if (set.size > 0) change({ pinned: arePinned ? pinned.difference(set) : pinned.union(set) });
  };
  const turn = (): void => {
    const quarters = sheet.tile.width === sheet.tile.height ? 1 : 2;
    if (tiles.length > 0) change({ placement: turnTiles(placement, selected, quarters) });
  };
  useShortcuts({
    p: pin,
    t: turn,
    "mod+z": history.undo,
    "mod+Z": history.redo,
    "mod+y": history.redo,
  });

  const pathOf = (action: string): string => resultPath(puzzle.id, action, result.solver);
  const solve = (seed: number): void =>
    job.start("Solving…", async (signal) => {
      const order = { placement, pinnedCells, seed };
      const solved = await post<Arrangement>(pathOf("solve"), order, signal);
      history.push({ placement: solved, pinned, seed });
      const moved = misplacedCells(solved, placement).length;
      setNews({ text: `Solved with seed ${seed}: ${counted(moved, "tile")} moved.`, of: solved });
    });
  const download = (format: string): void =>
    job.start("Preparing the file…", async (signal) => {
      const body = JSON.stringify({ placement });
      const file = await (await request(pathOf(format), { method: "POST", body, signal })).blob();
      const stem = puzzle.name.split("/").at(-1) + (picture > 0 ? `-${picture + 1}` : "");
      const href = URL.createObjectURL(file);
      Object.assign(document.createElement("a"), { href, download: `${stem}.${format}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    });
  const save = (): void =>
    job.start("Saving…", async (signal) => {
      const { path } = await post<{ path: string }>(pathOf("save"), { placement, picture }, signal);
      setNews({ text: `Saved as ${path}, with its JSON beside it.`, of: placement });
    });

  const truth = result.truths[picture];
  const count = order.filter((tile) => tile !== null).length;
  const direct = truth && 1 - misplacedCells(placement, truth).length / count;
  const bare = { look: "bare" } as const;
  return (
    <div class="with-side">
      <section class="card panel stage" aria-label="Editor">
        <div class="bar">
          <Segments label="What a drag does" value={tool} options={TOOLS} onChange={setTool} />
          <div class="row">
            <div class="joined">
              <Button
                {...bare}
                label="Undo"
                icon="undo"
                disabled={!history.undo}
                onClick={history.undo!}
              />
              <Button
                {...bare}
                label="Redo"
                icon="redo"
                disabled={!history.redo}
                onClick={history.redo!}
              />
            </div>
            <ZoomButtons view={view} />
          </div>
        </div>
        <EditBoard
          {...{ sheet, placement, pinnedCells, selection, tool, view }}
          onSelect={setSelection}
          onChange={(placement) => change({ placement })}
        />
        <div class="bar">
          <FigureList figures={{ direct, confidence: placement.confidence }} />
          <p class="legend">
            <span class="pinned">{pinnedCells.length} pinned</span>
            {placement.seams && (
              <span class="doubtful">
                {counted(doubtfulSeams(placement).length, "doubtful seam")}
              </span>
            )}
          </p>
        </div>
      </section>
      <div class="stack">
        <Panel title="Arrange">
          <p class="muted" aria-live="polite">
            {selection
              ? `${counted(tiles.length, "tile")} selected, at ${
                describeCell(placement, selected[0])
              }.`
              : "Drag a tile. To mark a block, hold Shift."}
          </p>
          <div class="row">
            <Button
              label={arePinned ? "Unpin" : "Pin"}
              icon="pin"
              shortcut="P"
              disabled={tiles.length === 0}
              onClick={pin}
            />
            <Button
              label="Turn"
              icon="turn"
              shortcut="T"
              disabled={tiles.length === 0}
              onClick={turn}
            />
            <Button
              label="Unpin all"
              disabled={pinned.size === 0}
              onClick={() => change({ pinned: new Set() })}
            />
          </div>
          <div class="bar">
            <span class="muted">Shift the picture</span>
            <div class="joined">
              {Object.entries(ARROWS).map(([key, offset]) => {
                const way = key.replace("Arrow", "").toLowerCase() as IconName;
                const shift = (): void => change({ placement: shiftPicture(placement, offset) });
                return (
                  <Button key={way} {...bare} label={`Shift ${way}`} icon={way} onClick={shift} />
                );
              })}
            </div>
          </div>
        </Panel>
        <Panel title="Solve" detail={`seed ${seed}`}>
          <p class="muted">Pinned tiles stay. All others may move.</p>
          <div class="row">
            <Button label="Solve again" look="primary" onClick={() => solve(seed)} />
            <Button label="Another seed" icon="shuffle" onClick={() => solve(seed + 1)} />
          </div>
        </Panel>
        <Panel title="Keep">
          <div class="row">
            <Button label="Download PNG" icon="download" onClick={() => download("png")} />
            <Button label="Download JSON" icon="download" onClick={() => download("json")} />
            {canSave && <Button label="Save in the output folder" onClick={save} />}
          </div>
        </Panel>
        <div class="toast">
          <JobStatus job={job} />
          {!job.busy && news?.of === placement && <Notice>{news.text}</Notice>}
        </div>
      </div>
    </div>
  );
}
