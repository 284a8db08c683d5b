/** One puzzle of a run. Its data comes from the cache, or else from the files that the run wrote. */

import { existsSync } from "node:fs";
import { join, posix, resolve, sep } from "node:path";
import { loadOutputs, type RecordedNode } from "../../api/read_run.ts";
import { decodePicture } from "../../image/codecs/decode_picture.ts";
import { encodePng } from "../../image/codecs/encode_png.ts";
import { assemble, type Placement } from "../../image/placement.ts";
import type { Raster } from "../../image/raster.ts";
import type { TileSet } from "../../image/tile_set.ts";
import { describeFileError } from "../../runner/describe_file_error.ts";
import type { Wire } from "../../runner/graph.ts";
import { writeAtomically } from "../../runner/write_atomically.ts";
import type { Answer, Solution } from "../../stages/artifact_types.ts";
import { formatSolution, isAnswerFile } from "../../stages/formats/solution_file.ts";
import { findTruth } from "../../stages/scoring/find_truth.ts";
import { describeSheet, type Encoded, pictureUrl } from "../pictures.ts";
import { BY_HAND, type OutputView, type PuzzleView, type ResultView } from "../protocol.ts";
import { arrangementOf, type Problem, type Puzzle } from "../puzzle.ts";
import { Refusal } from "../refusal.ts";
import type { Workshop } from "../work/workshop.ts";
import { drawingOf, textOf } from "./describe_outputs.ts";
import { figuresOf } from "./describe_run.ts";
import { readSolutions, recoverTiles } from "./exported_result.ts";
import { nearestTruth } from "./nearest_truth.ts";
import type { RunIndex } from "./run_index.ts";

function notCached(node: string): Refusal {
  return new Refusal(404, `The cache does not have the output of ${node}. Run again to see it.`);
}

export class RunPuzzle implements Puzzle {
  readonly #index: RunIndex;
  readonly #workshop: Workshop;
  readonly #id: string;
  readonly #name: string;

  /** @throws {Refusal} if the run has no puzzle with this id. */
  constructor(index: RunIndex, id: string, workshop: Workshop) {
    const name = index.names.get(id);
    if (name === undefined) throw new Refusal(404, "This run has no such puzzle.");
    [this.#index, this.#id, this.#name, this.#workshop] = [index, id, name, workshop];
  }

  /** A saved edit stands on the main solver's tiles and settings. */
  #node(id: string): RecordedNode {
    const node = this.#index.node(id) ?? (id === BY_HAND ? this.#index.solvers[0] : undefined);
    if (!node) throw new Refusal(404, "This run has no such node.");
    return node;
  }

  async #outputsOf(node: string): Promise<Record<string, unknown> | undefined> {
    const task = this.#index.task(node, this.#name);
    const label = this.#index.node(node)?.kind === "fan-out" ? posix.basename(this.#name) : "";
    return task && await loadOutputs(this.#index.record, task, label);
  }

  async #valueAt<Value>(wire: Wire | undefined): Promise<Value | undefined> {
    return wire && (await this.#outputsOf(wire.node))?.[wire.output] as Value | undefined;
  }

  /** A record may have come from elsewhere, so its paths are held to the output folder too. */
  #inOutput(file: string): string {
    const folder = join(resolve(this.#index.record.output), sep);
    const path = resolve(folder, file);
    if (!path.startsWith(folder)) throw new Refusal(403, "That file is not part of this run.");
    return path;
  }

  #savedFile(picture: number, extension: string): string {
    const suffix = picture > 0 ? `-${picture + 1}` : "";
    return this.#inOutput(`${BY_HAND}/${this.#name}${suffix}${extension}`);
  }

  #exported(solver: string, extension: string): string[] {
    return (this.#index.task(solver, this.#name)?.files ?? [])
      .filter((file) => file.endsWith(extension)).map((file) => this.#inOutput(file));
  }

  async solutions(solver: string): Promise<readonly Solution[]> {
    const { id } = this.#node(solver);
    const cached = await this.#valueAt<Solution>({ node: id, output: "solution" });
    const found = cached?.pictures ??
      (cached ? [cached] : await readSolutions(this.#exported(id, ".json")));
    if (id === solver) return found;
    const edits = await Promise.all(found.map(async (solution, picture) => {
      const [saved] = await readSolutions([this.#savedFile(picture, ".json")]);
      // An edit from before the puzzle was cut in another way no longer applies.
      return saved?.order.toSorted().join() === solution.order.toSorted().join() ? saved : solution;
    }));
    return edits.some((edit, picture) => edit !== found[picture]) ? edits : [];
  }

  async tiles(solver: string): Promise<TileSet> {
    const { id, inputs } = this.#node(solver);
    const tiles = await this.#valueAt<TileSet>(inputs.tiles) ??
      await recoverTiles(await this.solutions(id), this.#exported(id, ".png"))
        .catch(() => undefined);
    if (!tiles) throw notCached(inputs.tiles?.node ?? id);
    return tiles;
  }

  async problem(solver: string): Promise<Problem> {
    const { id, name, inputs, params } = this.#node(solver);
    const { seed, pipeline } = this.#index.record;
    const extras: Record<string, unknown> = {};
    for (const [input, wire] of Object.entries(inputs).filter(([input]) => input !== "tiles")) {
      extras[input] = await this.#valueAt(wire);
      if (!extras[input]) throw notCached(wire.node);
    }
    const modelPath = (pipeline.stages as Record<string, { model?: string }>)[name]?.model;
    const model = modelPath === undefined ? undefined : await Deno.readFile(modelPath).catch(() => {
      throw new Refusal(404, `The run's model ${modelPath} cannot be read.`);
    });
    const key = `${this.#id} ${id} ${this.#index.record.started}`;
    return { key, tiles: await this.tiles(id), extras, params, model, seed };
  }

  #sourcePath(source: "input" | "original"): string | undefined {
    const item = this.#index.items.get(this.#name);
    if (source === "input") return item?.files ? undefined : item?.path;
    return item?.referencePath?.toLowerCase().endsWith(".json") ? undefined : item?.referencePath;
  }

  /** The input, or the reference if it is a picture. Only pixels leave, never a file's own bytes. */
  async source(source: "input" | "original"): Promise<Raster> {
    return await Deno.readFile(this.#sourcePath(source) ?? "").then(decodePicture).catch(() => {
      throw new Refusal(404, `The ${source} is gone, or is not a picture.`);
    });
  }

  async #truths(
    solver: string,
    tiles: TileSet,
    signal: AbortSignal,
  ): Promise<readonly Placement[]> {
    const { id, params } = this.#node(solver);
    const answer = await this.#valueAt<Answer>(this.#index.scorerOf(id)?.inputs.answer);
    if (answer) return answer.pictures ?? [answer];
    const path = this.#index.items.get(this.#name)?.referencePath;
    if (!path) return [];
    const [reference, rotations] = [await Deno.readFile(path), params.rotations === true];
    return isAnswerFile(reference)
      ? (await findTruth(reference, tiles, { rotations, note: () => {} })).placements
      : await this.#workshop.run("matchOriginal", { reference, tiles, rotations }, signal);
  }

  async #describeResult(solver: string, signal: AbortSignal): Promise<ResultView> {
    const [index, name] = [this.#index, this.#name];
    const { id, inputs } = this.#node(solver);
    const own = index.task(solver, name);
    const task = index.describeTask(solver, name);
    const solutions = await this.solutions(solver);
    const tiles = await this.tiles(solver).catch(() => undefined);
    const isLost = own?.figures && !(tiles && solutions.length > 0);
    // The score's own task says what is wrong with a reference.
    const truths = tiles && solutions.length > 0
      ? await this.#truths(solver, tiles, signal).catch(() => [])
      : [];
    const cut = index.task(inputs.tiles?.node, name)?.hash?.slice(0, 12) ?? "";
    return {
      solver,
      task: isLost
        ? { ...task, messages: ["Neither the cache nor the output folder has it. Run again."] }
        : own && index.causeOf(own).failure
        ? { ...task, state: "failed" }
        : task,
      sheet: tiles && describeSheet(tiles, pictureUrl(this.#id, "sheet", { node: id, v: cut })),
      pictures: solutions.map(arrangementOf),
      truths: truths.length > 0 ? solutions.map((found) => nearestTruth(found, truths)) : [],
      figures: figuresOf(index, solver, name) ?? {},
      fitness: solutions[0]?.fitness,
      seed: index.record.seed,
    };
  }

  async describe(signal: AbortSignal): Promise<PuzzleView> {
    const [index, id, name] = [this.#index, this.#id, this.#name];
    const solvers = index.solvers.map((solver) => solver.id);
    const hasEdit = solvers.length > 0 && (await this.solutions(BY_HAND)).length > 0;
    const results: ResultView[] = [];
    for (const solver of hasEdit ? [...solvers, BY_HAND] : solvers) {
      results.push(await this.#describeResult(solver, signal));
    }
    const urlOf = (source: "input" | "original"): string | undefined =>
      existsSync(this.#sourcePath(source) ?? "") ? pictureUrl(id, source) : undefined;
    const reference = index.items.get(name)?.referencePath;
    const toldElsewhere = solvers.flatMap((solver) => {
      const task = index.task(solver, name);
      return task ? [task, index.causeOf(task)] : [];
    });
    const notices = index.tasksOf(name)
      .filter((task) => task.state !== "skipped" && !toldElsewhere.includes(task))
      .flatMap(({ node }) => index.describeTask(node, name).messages.map((t) => `${node}: ${t}`));
    if (reference && !existsSync(reference)) {
      notices.push("Its reference is gone, so the original and misplaced tiles cannot be shown.");
    }
    if (solvers.length === 0) {
      notices.push("This run solves no picture. Pipeline shows what each node made.");
    }
    const tasks = Object.fromEntries(
      index.record.nodes.map((node) => [node.id, index.describeTask(node.id, name)]),
    );
    const [inputUrl, originalUrl] = [urlOf("input"), urlOf("original")];
    return { id, name, inputUrl, originalUrl, results, tasks, notices };
  }

  /** A node's outputs, and the tiles that it read. Without a cache, a solver's and its tiles remain. */
  async #openNode(id: string): Promise<{ outputs: Record<string, unknown>; tiles?: TileSet }> {
    const { solvers } = this.#index;
    const tiles = await this.tiles(id).catch(() => undefined);
    const cached = await this.#outputsOf(this.#node(id).id);
    if (cached) return { outputs: cached, tiles };
    const [solution] = solvers.includes(this.#node(id)) ? await this.solutions(id) : [];
    if (solution) return { outputs: { solution }, tiles };
    const reader = solvers.find(({ inputs }) => inputs.tiles?.node === id);
    if (!reader) throw notCached(id);
    return { outputs: { [reader.inputs.tiles.output]: await this.tiles(reader.id) } };
  }

  async outputs(node: string): Promise<OutputView[]> {
    const { outputs, tiles } = await this.#openNode(node);
    return Object.entries(outputs).map(([name, value]) => {
      const drawing = drawingOf(value, tiles);
      if (!drawing) return { name, text: textOf(value) };
      const url = pictureUrl(this.#id, "output", { node, name });
      return { name, url, caption: drawing.caption, grid: drawing.grid };
    });
  }

  async drawOutput(node: string, name: string): Promise<Encoded> {
    const { outputs, tiles } = await this.#openNode(node);
    const drawing = drawingOf(outputs[name], tiles);
    if (!drawing) throw new Refusal(404, "This node has no such picture.");
    return await drawing.draw();
  }

  /** Writes an edit beside the run's own results, and returns the path of its PNG. */
  async save(tiles: TileSet, solution: Solution, picture: number): Promise<string> {
    const path = this.#savedFile(picture, ".png");
    const json = new TextEncoder().encode(formatSolution(solution, { answer: false }));
    try {
      await writeAtomically(path, await encodePng(assemble(tiles, solution)));
      await writeAtomically(this.#savedFile(picture, ".json"), json);
    } catch (error) {
      const cause = describeFileError(error);
      throw new Refusal(500, `Cannot write ${path}: ${cause}. Download it instead.`);
    }
    return path;
  }
}
