/** A pipeline's raw data, and where each part of it was written. */

import { resolve } from "node:path";

/** The keys and indices that lead to one value of a pipeline. */
export type KeyPath = readonly (string | number)[];

/** A pipeline that has been read but not checked. */
export interface PipelineDocument {
  readonly data: unknown;
  /** The folder that a relative path at `path` starts from. */
  folderOf(path: KeyPath): string;
  /** Where a key or its value was written, such as `pipeline.yaml:7:14`. */
  locate(path: KeyPath, part: "key" | "value"): string;
}

/** Wraps a pipeline that a program built. Relative paths start from the working folder. */
export function documentOfObject(data: unknown): PipelineDocument {
  return { data, folderOf: () => resolve(), locate: (path) => path.join(".") || "pipeline" };
}
