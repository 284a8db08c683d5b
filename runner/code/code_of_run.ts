/** The code of each node of a run, and whether the cache may be trusted with its results. */

import { pathToFileURL } from "node:url";
import { stampOf } from "../cache/file_stamp.ts";
import type { Graph, GraphNode } from "../graph/graph.ts";
import { changedFile, type Code, CodeDigests } from "./code_digest.ts";
import type { ScanMemo } from "./scan_memo.ts";

/** By the id of each node. */
export type CodeOfRun = ReadonlyMap<string, Code>;

/** Hashes the code of every node. */
export async function codeOfRun({ nodes }: Graph, memo?: ScanMemo): Promise<CodeOfRun> {
  const digests = new CodeDigests(memo);
  const code = new Map<string, Code>();
  for (const { id, stage, params, inputs, modules, command } of nodes) {
    const named = Object.values(modules).map((path) => pathToFileURL(path).href);
    const used = [stage.module, ...stage.uses?.(params, Object.keys(inputs)) ?? []];
    const builtIn = modules.use ? [] : used.filter((url) => !named.includes(url));
    const own = [...used, ...named].filter((url) => !builtIn.includes(url));
    code.set(id, await digests.of({ builtIn, own, files: command?.files }));
  }
  return code;
}

/** What a run says at its end of nodes that it could not cache, once for each cause. */
export function warningsOnCode({ nodes }: Graph, code: CodeOfRun): string[] {
  const stamps = new Map<string, string>();
  const stampOnce = (path: string): string => stamps.getOrInsertComputed(path, stampOf);
  const causeOf = ({ id }: GraphNode): string | undefined => {
    const { unknown } = code.get(id)!;
    const changed = changedFile(code.get(id)!, stampOnce);
    if (!changed) return unknown && `is not cached, since its code cannot be known. ${unknown}.`;
    return `may have used both old and new code: ${changed} changed during the run. ` +
      "What it made since then is not cached. Run it again.";
  };
  return [
    ...new Set(nodes.flatMap((node) => {
      const cause = causeOf(node);
      return cause ? [`"${node.name}" ${cause}`] : [];
    })),
  ];
}
