import assert from "node:assert/strict";
import { killRuns } from "../../tools/kill_runs.ts";

Deno.test("after a kill at any moment, the next run ends with the bytes of a clean one", async () => {
  assert.deepEqual(await killRuns(3, 7), { killed: 3, wrong: [] });
});
