import { once } from "node:events";
import { createServer, request as send } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import "@/app/api/v1/players/[uuid]/grants/route";
import * as switches from "@/lib/core/module-api/switches";
import { revokeKey } from "@/lib/link/servers/manage";
import { OPERATOR } from "@/lib/platform/base/actor";
import { setCurrentSite } from "@/lib/platform/site/site";
import { createWorld, SERVER_KEY } from "@/test/world";
import { endpoint, serve } from "./serve";
import { serveModule } from "./serve-module";
import { takeShortcut } from "./shortcuts";

const DUST = JSON.stringify({ asset: "dust", amount: 5 });
const LEFT_TO_NEXT = 418;

const routeAt = (path) => ({ method: "POST", path, body: z.object({}), answer: z.object({}) });

async function setUp() {
  const world = await createWorld();
  setCurrentSite(world);
  const alice = await world.join("Alice");
  const answers = [];
  const server = createServer((request, response) => {
    const pattern = request.url.split("?")[0].replace(/(?<=players\/)[^/]+/, "[uuid]");
    answers.push(
      takeShortcut(request, response, pattern) ?? response.writeHead(LEFT_TO_NEXT).end(),
    );
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());

  /** Sends the headers of a request, and leaves its body to the caller. */
  function begin({
    path = `/players/${alice}/grants`,
    method = "POST",
    body = DUST,
    headers,
  } = {}) {
    const request = send(`http://127.0.0.1:${server.address().port}/api/v1${path}`, {
      method,
      agent: false,
      headers: {
        authorization: `Bearer ${SERVER_KEY}`,
        "idempotency-key": crypto.randomUUID(),
        ...(!headers?.["transfer-encoding"] && { "content-length": Buffer.byteLength(body) }),
        ...headers,
      },
    });
    request.on("error", () => {}).flushHeaders();
    return request;
  }
  async function answerTo(request) {
    const [response] = await once(request, "response");
    const { statusCode: status, headers } = response;
    return { status, headers, ...JSON.parse((await text(response)) || "{}") };
  }
  const call = (options = {}) => answerTo(begin(options).end(options.body ?? DUST));
  return { world, alice, server, answers, begin, answerTo, call };
}

test("a small POST is answered once for each key, and refused as by any other way", async () => {
  const { world, alice, call } = await setUp();
  const headers = { "idempotency-key": "once" };
  const first = await call({ headers });
  expect(first).toMatchObject({
    status: 200,
    headers: { "cache-control": "no-store", "content-type": "application/json" },
  });
  expect(await call({ headers })).toEqual({ ...first, headers: expect.anything() });

  expect(await call({ headers: { authorization: "Bearer wrong" }, body: "{" })).toMatchObject({
    status: 401,
    code: "unauthenticated",
    headers: { "www-authenticate": "Bearer", "content-type": "application/problem+json" },
  });
  expect(await call({ body: "{" })).toMatchObject({ code: "invalid_json" });
  expect(await call({ path: "/players/nobody/grants" })).toMatchObject({ code: "invalid_input" });
  expect(await world.vault(alice)).toEqual({ dust: 5 });
});

test("every other request is left to Next.js", async () => {
  const { alice, call } = await setUp();
  const others = [
    { method: "PUT" },
    { body: DUST.padEnd(16 * 1024 + 1) },
    { headers: { "transfer-encoding": "chunked" } },
    { path: `/players/${alice}/grants?a=1` },
    { path: `/players/%30${alice.slice(1)}/grants` },
    { path: "/unknown" },
  ];
  for (const other of others) expect((await call(other)).status).toBe(LEFT_TO_NEXT);
});

test("a module's route has no shortcut while the module is off", async () => {
  const { call } = await setUp();
  serveModule(
    "bingo",
    endpoint(routeAt("/of-a-module"), async () => ({})),
  );
  expect((await call({ path: "/of-a-module" })).status).toBe(LEFT_TO_NEXT);
  vi.spyOn(switches, "isModuleOn").mockReturnValueOnce(true);
  expect((await call({ path: "/of-a-module" })).status).toBe(200);
});

test("a body that is held back does not outlive its key, and one cut short does nothing", async () => {
  const { world, alice, server, answers, begin, answerTo } = await setUp();
  const cut = begin({ body: `${DUST} ` });
  cut.write(DUST);
  await once(server, "request");
  cut.destroy();
  await Promise.all(answers);

  const held = begin();
  await once(server, "request");
  await revokeKey(world, OPERATOR, world.server.id);
  expect(await answerTo(held.end(DUST))).toMatchObject({ status: 401, code: "key_revoked" });
  expect(await world.vault(alice)).toEqual({});
});

test("a long poll learns that its client has left", async () => {
  const { answers, begin } = await setUp();
  const poll = vi.fn(async ({ hungUp }) => {
    request.destroy();
    await once(hungUp, "abort");
    return {};
  });
  serve(endpoint(routeAt("/waiting"), poll));
  const request = begin({ path: "/waiting" }).end(DUST);
  await new Promise((resolve) => request.on("close", resolve));
  await Promise.all(answers);
  expect(poll).toHaveResolved();
});
