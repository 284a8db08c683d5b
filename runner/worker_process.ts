/** The entry point of a worker process. A thread does the work, so this one can hear its parent die. */

import process from "node:process";
import { type ProcessOrder, startThread } from "./start_worker.ts";

const thread = startThread({
  onReply: (reply) => process.send!(reply),
  onDeath: (died) => process.send!({ died }),
});
process.on("message", ({ job, spare }: ProcessOrder) => {
  thread.tellSpare(spare);
  thread.post(job);
});
process.on("disconnect", () => Deno.exit());
