/** A graph as plain data, for the run record. */

import { pathToFileURL } from "node:url";
import { CodeDigests } from "./code_digest.ts";
import type { Graph } from "./graph.ts";
import type { RecordedNode } from "./run_record.ts";

/** The nodes, each with the hash of its code. */
export async function describeNodes(graph: Graph): Promise<RecordedNode[]> {
  const digests = new CodeDigests();
  const nodes: RecordedNode[] = [];
  for (const { id, name, stageName, stage, params, inputs, ...node } of graph.nodes) {
    const types = Object.entries(stage.outputs).map(([output, type]) => [output, type.name]);
    const own = Object.values(node.modules).map((path) => pathToFileURL(path).href);
    nodes.push({
      id,
      name,
      stage: stageName,
      kind: stage.kind ?? "each",
      params,
      inputs,
      outputs: Object.fromEntries(types),
      from: node.from,
      level: node.level,
      exportFolder: node.exportFolder,
      code: await digests.of([stage.module, ...stage.uses?.(params) ?? [], ...own]),
    });
  }
  return nodes;
}

/** A pipeline that builds this graph again from any folder, even after a default has changed. */
export function pipelineOf(
  { input, reference, output, seed, nodes }: Graph,
): Record<string, unknown> {
  const stages = nodes.map(({ name, stage, params, written }) => {
    // A schema may turn a value into one that it would not take back.
    const defaults = Object.entries(params).filter(([key, value]) =>
      value !== undefined && stage.params.shape[key].safeParse(value).success
    );
    const given = Object.entries(written).filter(([, value]) => value !== null);
    return [name, Object.fromEntries([...defaults, ...given])];
  });
  return { input, reference, output, seed, stages: Object.fromEntries(stages) };
}
