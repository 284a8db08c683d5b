/** The entry point of a worker process. A thread does the work, so this one can hear its parent die. */

import process from "node:process";
import { newSpareCores, type ProcessOrder, startThread } from "./start_worker.ts";

const spareCores = newSpareCores();
const thread = startThread({
  onReply: (reply) => process.send!(reply),
  onDeath: (died) => process.send!({ died }),
}, spareCores);
process.on("message", ({ job, spare }: ProcessOrder) => {
  Atomics.store(spareCores, 0, spare);
  thread.post(job);
});
process.on("disconnect", () => Deno.exit());
