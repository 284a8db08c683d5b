/** The `retile` command. Exit codes: 0 done, 1 some input failed, 2 bad usage or configuration. */

import { startThreadEarly } from "../runner/worker_thread.ts";

// A small puzzle takes less time to solve than the program and a worker take to load, so on two
// cores they load side by side.
if (Deno.args[0] === "solve" && navigator.hardwareConcurrency > 1) {
  const stages = ["../stages/split.ts", "../stages/solve.ts"];
  startThreadEarly(stages.map((path) => import.meta.resolve(path)), ["sharp"]);
}
await import("./program.ts");
