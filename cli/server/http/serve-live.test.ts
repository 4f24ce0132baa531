// @module-tag slow
import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { encode } from "next-auth/jwt";
import { expect, onTestFinished, test } from "vitest";
import { sessionCookie } from "@/lib/core/auth/adapter/session-cookie";
import { startSession } from "@/lib/core/auth/sessions";
import { inProcess } from "@/lib/platform/db/availability";
import { signal } from "@/lib/platform/db/live";
import { createWorld, liveHubOf } from "@/test/world";
import { serveLive } from "./serve-live";

async function setUp() {
  const world = await createWorld();
  const live = await liveHubOf(world.db);
  const secrets = { session: "a secret" };
  const site = { ...world, live, secrets, database: inProcess(world.db), siteUrl: "http://a" };
  const server = createServer(serveLive(site)).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    live.close();
    server.close().closeAllConnections();
  });
  async function cookieOf(player) {
    const { name } = sessionCookie(site);
    const token = { sub: await startSession(world, { player }) };
    return `other=1; ${name}=${await encode({ token, salt: name, secret: secrets.session })}`;
  }
  const { port } = server.address();
  const ask = (query, init) => fetch(`http://127.0.0.1:${port}/api/live?${query}`, init);
  return { world, port, ask, cookieOf };
}

async function readUntil({ body }, end) {
  let heard = "";
  for await (const chunk of body) if ((heard += Buffer.from(chunk)).includes(end)) break;
  return heard;
}

test("a player hears of their own changes, and nobody but staff of the servers", async () => {
  const { world, ask, cookieOf } = await setUp();
  const player = await world.join("Alice");
  const own = await ask("market&servers", { headers: { cookie: await cookieOf(player) } });
  const visitor = await ask("market&servers");
  expect(own.headers.get("content-type")).toBe("text/event-stream");
  expect(own.headers.get("x-accel-buffering")).toBe("no");
  await world.db.transaction((tx) => signal(tx, { players: [player], servers: true }));
  await world.db.transaction((tx) => signal(tx, { newListing: 7 }));
  const namesIn = async (stream) =>
    (await readUntil(stream, "data: 7")).match(/(?<=event: )(?!heard).+/g);
  expect(await namesIn(own)).toEqual(["changed", "listing-opened"]);
  expect(await namesIn(visitor)).toEqual(["listing-opened"]);
});

test("a private site refuses visitors", async () => {
  const { world, ask } = await setUp();
  await world.publish({}, "web: { public: false }");
  expect((await ask("market", { headers: { cookie: "classeur.session=x" } })).status).toBe(401);
});

test("a browser's own reconnection goes on from its last event", async () => {
  const { ask } = await setUp();
  const headers = { "last-event-id": String(Date.now() + 60_000) };
  expect(await readUntil(await ask("since=1"), "heard")).toContain("changed");
  expect(await readUntil(await ask("since=1", { headers }), "heard")).not.toContain("changed");
});

test("bad requests are refused with their cause", async () => {
  const { ask, port } = await setUp();
  expect((await (await ask("since=soon")).json()).detail).toMatch(/^since must be a number/);
  expect((await ask("", { method: "HEAD" })).status).toBe(405);
  for (let count = 0; count < 30; count++) await ask("");
  const refused = await ask("");
  expect([refused.status, refused.headers.get("retry-after")]).toEqual([429, "30"]);

  const socket = connect(port, "127.0.0.1");
  const request = (query) => `GET /api/live?${query} HTTP/1.1\r\nhost: a\r\n`;
  socket.write(`${request("since=soon")}\r\n${request("")}connection: close\r\n\r\n`);
  expect(await text(socket)).toContain("cannot be pipelined");
});
