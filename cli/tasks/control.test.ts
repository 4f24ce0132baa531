// @module-tag slow
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { buildResourcePack } from "@/lib/admin/import-export/resource-pack";
import { OPERATOR } from "@/lib/platform/base/actor";
import { rowsOf, scratchFolder } from "@/test/backups";
import { createWorld } from "@/test/world";
import { handoverFolder, stopHandovers, takeOver } from "../site/handover";
import { serveTasks } from "./control";
import { readAll, sendTask } from "./send-task";

async function runningSite() {
  const world = await createWorld({ engine: "embedded" });
  const dataFolder = scratchFolder();
  const address = path.join(dataFolder, "control");
  const server = createServer({ allowHalfOpen: true }).listen(address);
  onTestFinished(() => void server.close());
  await once(server, "listening");
  serveTasks(server, world, { dataFolder });
  return { world, dataFolder, address, outgoing: () => readdirSync(handoverFolder(dataFolder)) };
}

test("each long task of a running site reports its progress, up to the end", async () => {
  const { address } = await runningSite();
  const text = `UUID,Name,Card,Count\n${crypto.randomUUID()},Alice,nature_cow,1`;
  for (const task of ["backup", "resource-pack", "ledger-verify", "import"]) {
    const percents = [];
    const { ok } = await sendTask(address, { task, text }, () => (done) => percents.push(done));
    expect([task, ok, percents.at(-1)]).toEqual([task, true, 100]);
    expect(percents).toEqual(percents.toSorted((a, b) => a - b));
  }
});

test("a command that does not ask for progress gets its answer alone, as released", async () => {
  const { address } = await runningSite();
  const reply = await readAll(connect(address).end('{"task":"ledger-verify"}'));
  expect(JSON.parse(reply)).toEqual({ ok: true, output: "The ledger is consistent." });
});

test("the resource pack that is handed over is the one that the browser gets", async () => {
  const { world, dataFolder, address, outgoing } = await runningSite();
  const file = path.join(dataFolder, "pack.zip");
  const { output } = await sendTask(address, { task: "resource-pack" });
  const { zip, sha1 } = await buildResourcePack(world, OPERATOR);
  expect(await takeOver(dataFolder, output, file)).toEqual({ sha1 });
  expect([readFileSync(file).equals(zip), outgoing()]).toEqual([true, []]);
});

test("a backup leaves no file if the site stops, or if its command is interrupted", async () => {
  const { world, address, outgoing } = await runningSite();
  // With this many rows, the backup has many blocks left when its first progress is heard.
  await rowsOf(
    world.db,
    "insert into site_values select n, repeat('x', 500) from generate_series(1, 20000) as n",
  );
  const stopped = await sendTask(address, { task: "backup" }, () => stopHandovers);
  expect(stopped).toEqual({ ok: false, output: expect.stringContaining("it is stopping") });
  expect(outgoing()).toEqual([]);

  const socket = connect(address).end('{"task":"backup","withProgress":true}');
  await once(socket, "data");
  expect(outgoing()).toHaveLength(1);
  socket.destroy();
  await vi.waitFor(() => expect(outgoing()).toEqual([]), 60_000);
});
