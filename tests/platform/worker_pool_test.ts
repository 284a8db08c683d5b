import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { denoArguments } from "../../platform/deno_arguments.ts";
import { denoWorkers } from "../../platform/workers/deno_workers.ts";
import { WorkerDiedError, WorkerPool } from "../../platform/workers/worker_pool.ts";
import { tempFolder } from "../support/files.ts";

const MODULE = new URL("./fixtures/worker.ts", import.meta.url);

function poolOf(options) {
  const pool = new WorkerPool(denoWorkers(MODULE, options.data), options);
  return Object.assign(pool, { [Symbol.dispose]: () => pool.close() });
}

Deno.test("a thread is reused after an error, and replaced after its death", async () => {
  const data = new SharedArrayBuffer(4);
  using pool = poolOf({ size: 1, data });
  const input = { weights: Float32Array.of(0.5, 2), limit: Infinity };
  const first = await pool.run("identify", input);
  assert.deepEqual([first.pid, first.input], [Deno.pid, input]);
  await assert.rejects(pool.run("fail", "no luck"), { message: "no luck" });
  await assert.rejects(pool.run("identify", new Set()), /cannot store the Set/);
  assert.equal((await pool.run("identify", 0)).id, first.id);
  const [dying, waiting] = [pool.run("exit", 3), pool.run("identify", 0)];
  await assert.rejects(dying, WorkerDiedError);
  assert.notEqual((await waiting).id, first.id);
  assert.equal(await pool.run("addOne"), undefined);
  assert.equal(new Int32Array(data)[0], 1);
});

Deno.test("requests keep to their affinity's worker, unless the other would be idle", async () => {
  using pool = poolOf({ size: 2 });
  const idOf = async (affinity) => (await pool.run("identify", 0, { affinity })).id;
  const [a, b] = await Promise.all(["a", "b"].map(idOf));
  assert.notEqual(a, b);
  for (const [affinity, id] of [["a", a], ["b", b], ["b", b], ["a", a]]) {
    assert.equal(await idOf(affinity), id);
  }
  assert.deepEqual(await Promise.all(["a", "a"].map(idOf)), [a, b]);

  const controller = new AbortController(), order = [];
  const spinning = pool.run("spin", 0, { affinity: "a", stopSignal: controller.signal });
  await Promise.all(["b", "a", "b"].map((name) => idOf(name).then(() => order.push(name))));
  assert.deepEqual(order, ["b", "b", "a"]);
  controller.abort();
  await spinning;
});

Deno.test("a stop signal lets a running request return, and rejects a waiting one", async () => {
  using pool = poolOf({ size: 1 });
  const controller = new AbortController();
  const options = { stopSignal: controller.signal, onEvent: () => controller.abort("enough") };
  assert.deepEqual(await Promise.allSettled([0, 1].map(() => pool.run("spin", 0, options))), [
    { status: "fulfilled", value: "stopped" },
    { status: "rejected", reason: "enough" },
  ]);
});

Deno.test("a request with a signal runs in a process, which the signal kills in a loop", async () => {
  using pool = poolOf({ size: 1 });
  const controller = new AbortController(), { signal } = controller;
  const { pid, input } = await pool.run("identify", Int32Array.of(7), { signal });
  assert.deepEqual([pid === Deno.pid, input], [false, Int32Array.of(7)]);
  const spinning = pool.run("spin", 0, { signal, onEvent: () => controller.abort() });
  assert.equal(pool.spare, 0);
  await assert.rejects(spinning, { name: "AbortError" });
  assert.equal(pool.spare, 1);
});

Deno.test("a pool keeps no more idle workers than it is told to", async () => {
  using pool = poolOf({ size: 1, maxIdle: 0 });
  assert.notEqual((await pool.run("identify")).id, (await pool.run("identify")).id);
});

Deno.test("idle threads and processes let a program end", async () => {
  using folder = tempFolder();
  const script = folder.write(
    "main.ts",
    `import { WorkerPool } from "${import.meta.resolve("../../platform/workers/worker_pool.ts")}";
    import { denoWorkers } from "${import.meta.resolve("../../platform/workers/deno_workers.ts")}";
    const pool = new WorkerPool(denoWorkers(new URL("${MODULE}")), { size: 1 });
    for (const timeout of [undefined, 600, undefined, 600]) await pool.run("identify", 0, { timeout });
    console.log("done");`,
  );
  const args = denoArguments(pathToFileURL(script));
  const { stdout } = await new Deno.Command(Deno.execPath(), { args }).output();
  assert.equal(new TextDecoder().decode(stdout), "done\n");
});
