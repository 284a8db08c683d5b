/** The contract between the runner and a stage. It is all of the runner that a stage may import. */

import type { z } from "zod";

/**
 * A kind of value that flows between nodes: plain JSON data and typed arrays, nested in any way.
 * Two types fit when their names are equal.
 */
export interface ArtifactType<Value = unknown> {
  readonly name: string;
  /** Never set: it only carries `Value` to the type checker. */
  readonly value?: Value;
}

/** One input of a stage. */
export interface Input<Value = unknown> {
  /** The types that it takes. */
  readonly types: readonly ArtifactType<Value>[];
  /** Whether the stage can run without it. */
  readonly optional?: boolean;
  /**
   * Where it comes from when `from` does not say: the pipeline's `input` or `reference` files, or
   * the nearest node of the right type that lies upstream of the stage's other inputs.
   */
  readonly otherwise?: "input" | "reference" | "upstream";
}

type InputSpecs = Record<string, Input>;
type OutputSpecs = Record<string, ArtifactType>;
type ValueOf<Type> = Type extends ArtifactType<infer Value> ? Value : never;

/** What `run` receives for a stage's inputs. */
export type InputValues<Specs extends InputSpecs> = {
  [Name in keyof Specs]:
    | ValueOf<Specs[Name]["types"][number]>
    | (Specs[Name] extends { optional: true } ? undefined : never);
};

/** What `run` returns for a stage's outputs. */
export type OutputValues<Specs extends OutputSpecs> = {
  [Name in keyof Specs]: ValueOf<Specs[Name]>;
};

/** What a running stage may ask of the runner. It holds no file name, on purpose. */
export interface TaskContext {
  /** The pipeline's seed. It is 0 unless the stage declares itself `random`. */
  readonly seed: number;
  /** A seed of this task's own, made of `seed` and the bytes of the inputs. */
  readonly taskSeed: number;
  /** Tells the user something. The note is cached with the result and shown again on a hit. */
  note(text: string): void;
  /** Ends the task with no result and no failure; what depends on it is skipped too. */
  skip(reason: string): never;
  /** Keeps a result out of the cache, as when a time limit cut it short. */
  doNotCache(): void;
  /** The bytes behind one of the stage's `fileParams` or `folderParams`, if it is set. */
  file(param: string): Uint8Array | undefined;
  /**
   * Says what the task is doing now, also from a loop that never yields. It is never cached. Calls
   * within a tenth of a second of the last one shown are dropped, so frequent ones cost little.
   */
  progress(text: string): void;
  /**
   * How many of the run's `jobs` are idle, and so free for the task's own threads. It changes as
   * other tasks start and end, and is no part of the cache key: the result must not depend on it.
   */
  spareCores(): number;
  /** Runs the node's program once. Only a stage with `commandFields` has it. */
  runCommand?<Result>(task: CommandTask<Result>): Promise<Result>;
}

/** The parameters of a stage that runs a program. stages/command/ documents each. */
export interface CommandParams {
  readonly command: readonly string[];
  readonly params: Readonly<Record<string, unknown>>;
  readonly deps: readonly string[];
  readonly cwd: string;
  readonly batch: boolean;
  readonly processes?: number;
}

/** One task for a program, which gets `paths` and `values` together as a line of JSON. */
export interface CommandTask<Result> {
  /** They are written into a new folder, by their names. */
  readonly files: Files;
  /** The fields that hold a path, each with the name in that folder. */
  readonly paths: Readonly<Record<string, string>>;
  readonly values: Readonly<Record<string, unknown>>;
  /** Those of `paths` that the program writes. It must write the first. */
  readonly outputs: readonly string[];
  /** Gets their contents, by field. What it throws is reported with the program's stderr. */
  read(outputs: Readonly<Record<string, Uint8Array | undefined>>): Result | Promise<Result>;
}

/** The node that feeds an input. A source has its own name as `stage`. */
export interface Feeder {
  readonly stage: string;
  readonly params: Readonly<Record<string, unknown>>;
}

/** What a parameter holds in place of the path of a user's module. */
export const OWN_MODULE = "own";

/** File contents, by the text that follows the item's name: `.png`, `/tiles/tile_0_0.png`. */
export type Files = Record<string, Uint8Array | string>;

/** One item's result, with the names that the task itself never saw. */
export interface ReportRow<Outputs> {
  readonly name: string;
  readonly group: string;
  /** The node that fed this one, which tells apart the runs of `from: [a, b]`. */
  readonly from: string;
  readonly outputs: Outputs;
}

/** What a node has to say about the whole run. */
export interface Report {
  /** Goes into the result of the run. */
  readonly data: unknown;
  /** Shown on the terminal. The first row is the header. */
  readonly table?: readonly (readonly string[])[];
  /** Written to the node's export folder, by file name. */
  readonly files?: Files;
}

interface StageBase<Schema extends z.ZodObject, In extends InputSpecs, Out extends OutputSpecs> {
  /** One sentence on what it does. */
  readonly summary: string;
  /** `import.meta.url` of the module whose default export this stage is. */
  readonly module: string;
  readonly params: Schema;
  readonly inputs: In;
  readonly outputs: Out;
  /** Whether the result depends on the seed, which then becomes part of the cache key. */
  readonly random?: boolean | ((params: z.output<Schema>) => boolean);
  /** Whether a node exports when the pipeline does not say. */
  readonly exportsByDefault?: boolean;
  /**
   * Whether its files are too large to cache, or the endings of those that are. They are rendered
   * again where they are missing.
   */
  readonly bulkyFiles?: boolean | readonly string[];
  /**
   * Its text parameters that name a file. The stage sees the file's hash in the path's place, and
   * gets the bytes from `context.file`.
   */
  readonly fileParams?: readonly string[];
  /**
   * Likewise, those that name a folder with a file for each item, and the text that follows the
   * item's name in the file's name, such as `.npy`.
   */
  readonly folderParams?: Readonly<Record<string, string>>;
  /**
   * One of its `folderParams` whose files are each right for only one value of an input. A file
   * `FILE.INPUT` beside one may hold that value's hash, and the task fails on another. Without it,
   * a run warns if the file was first used with another. `hash` runs in the main thread.
   */
  readonly tiedParam?: {
    readonly param: string;
    readonly input: string;
    hash(inputs: InputValues<In>): string;
  };
  /** Its parameters that may also be the path of a user's module. They then read {@link OWN_MODULE}. */
  readonly moduleParams?: readonly string[];
  /** This stage with the default export of such a module in place. Throws if that does not fit. */
  withModule?(param: string, exported: unknown): Stage;
  /** The modules of the registry entries that a node picks, by its parameters and wired inputs. */
  uses?(params: z.output<Schema>, wired?: readonly string[]): readonly string[];
  /**
   * Set if it runs a program, and so has {@link CommandParams}: the fields that its tasks may have.
   * Such a stage runs in the main thread.
   */
  readonly commandFields?: readonly string[];
  /**
   * The parameters that have no effect, given the others and the wired inputs, each with the
   * reason. A run warns of those that the pipeline sets.
   */
  ignores?(
    params: z.output<Schema>,
    wired: Readonly<Record<string, Feeder | undefined>>,
  ): Readonly<Record<string, string>>;
  /** Fills in parameters from the names of an item's folders, nearest first, before hashing. */
  resolve?(params: z.output<Schema>, folders: readonly string[]): z.output<Schema>;
  /**
   * Gives the outputs of `run` again, and the cache then keeps the inputs in their place. It is for
   * a built-in stage whose outputs are far larger, and quicker to make than to compress.
   */
  remake?(inputs: InputValues<In>, params: z.output<Schema>): OutputValues<Out>;
  /** Renders one item's result for export. */
  files?(
    outputs: OutputValues<Out>,
    inputs: InputValues<In>,
    params: z.output<Schema>,
  ): Files | Promise<Files>;
  /**
   * Adds names to the rendered files of an item that has several input files: their base names, in
   * order. It runs outside the cache, in the main thread: keep it cheap.
   */
  addNames?(files: Files, names: readonly string[]): Files;
  /** Likewise for any item, be it one file, a folder of files or a gathered group. */
  addSourceNames?(files: Files, names: readonly string[]): Files;
  /** Sums up the run. It sees names and so is never cached: keep it cheap. */
  report?(rows: readonly ReportRow<OutputValues<Out>>[], params: z.output<Schema>): Report;
}

type WithRun<Inputs, Schema extends z.ZodObject, Result> = {
  run(inputs: Inputs, params: z.output<Schema>, context: TaskContext): Result | Promise<Result>;
};

/** A stage that runs once for each item. */
export type EachStage<Schema extends z.ZodObject, In extends InputSpecs, Out extends OutputSpecs> =
  & StageBase<Schema, In, Out>
  & { readonly kind?: "each" }
  & WithRun<InputValues<In>, Schema, OutputValues<Out>>;

/** A stage that makes many items of one. Each is named `PARENT/LABEL`. */
export type FanOutStage<
  Schema extends z.ZodObject,
  In extends InputSpecs,
  Out extends OutputSpecs,
> =
  & StageBase<Schema, In, Out>
  & { readonly kind: "fan-out" }
  & WithRun<InputValues<In>, Schema, { label: string; outputs: OutputValues<Out> }[]>;

/** A stage that makes one item of each group's items, which it gets in natural name order. */
export type GatherStage<
  Schema extends z.ZodObject,
  In extends InputSpecs,
  Out extends OutputSpecs,
> =
  & Omit<StageBase<Schema, In, Out>, "files">
  & {
    readonly kind: "gather";
    files?(
      outputs: OutputValues<Out>,
      inputs: InputValues<In>[],
      params: z.output<Schema>,
    ): Files | Promise<Files>;
  }
  & WithRun<InputValues<In>[], Schema, OutputValues<Out>>;

/** A stage as the runner sees it, with its own types erased. */
export type Stage =
  | EachStage<z.ZodObject, InputSpecs, OutputSpecs>
  | FanOutStage<z.ZodObject, InputSpecs, OutputSpecs>
  | GatherStage<z.ZodObject, InputSpecs, OutputSpecs>;

/** Declares a stage, and checks `run` against its schema, inputs and outputs. */
export function defineStage<
  Schema extends z.ZodObject,
  const In extends InputSpecs,
  Out extends OutputSpecs,
>(stage: EachStage<Schema, In, Out> | FanOutStage<Schema, In, Out>): Stage {
  return stage as unknown as Stage;
}

/** Declares a stage of the kind `gather`. */
export function defineGatherStage<
  Schema extends z.ZodObject,
  const In extends InputSpecs,
  Out extends OutputSpecs,
>(stage: Omit<GatherStage<Schema, In, Out>, "kind">): Stage {
  return { ...stage, kind: "gather" } as unknown as Stage;
}

/** One of the user's files, which becomes an item of the run. */
export interface SourceItem {
  /** Unique in the run, with `/` between folders and no extension. Outputs are named after it. */
  readonly name: string;
  /** Items of one group are gathered, and summed up, together. */
  readonly group: string;
  /** The names of the folders that hold the file, nearest first. */
  readonly folders: readonly string[];
  readonly path: string;
  /** If `path` is a folder that makes one item: its main file, then the others that it needs. */
  readonly files?: readonly string[];
  /** The file that the pipeline's `reference` yields for it. */
  readonly referencePath?: string;
  /** The other files that the reference needs, which become its `parts`. */
  readonly referenceParts?: readonly string[];
}

/** What the `input` and `reference` of a pipeline yield for each item. */
export interface SourceFile {
  readonly bytes: Uint8Array;
  /** The contents of the other files, if there are several. */
  readonly parts?: readonly Uint8Array[];
}
