import { once } from "node:events";
import { Agent, createServer, request } from "node:http";
import { text } from "node:stream/consumers";
import { encode } from "next-auth/jwt";
import { expect, onTestFinished, test, vi } from "vitest";
import { CLIENT_ADDRESS_HEADER, setCurrentSite } from "@/lib/platform/site/site";
import { readSettings } from "../../settings/settings";
import { createGate } from "./gate";
import { SERVER_LIMITS } from "./limits";

const SECRET = "a secret that seals the session cookies";
const KB = 1024;

/** The gate in front of a handler that answers with the body that reached it. */
async function openGate(environment = {}) {
  setCurrentSite({ db: {}, siteUrl: "http://127.0.0.1", secrets: { session: SECRET } });
  const admit = createGate(readSettings(environment), false);
  const server = createServer(SERVER_LIMITS, async (incoming, response) => {
    if (!(await admit(incoming, response))) return;
    // As Next.js does, the body is read some time later.
    await new Promise(setImmediate);
    if (incoming.url === "/api/impatient") {
      await incoming[Symbol.asyncIterator]().next();
      return response.writeHead(413).end();
    }
    response.setHeader("client", incoming.headers[CLIENT_ADDRESS_HEADER]).end(await text(incoming));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address();
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });

  async function send(path, headers = {}, chunks?) {
    const method = chunks ? "POST" : "GET";
    const sent = request({ host: "127.0.0.1", port, path, method, headers, agent });
    for (const chunk of chunks ?? []) sent.write(chunk);
    const [answer] = await once(sent.end(), "response");
    return { status: answer.statusCode, headers: answer.headers, body: await text(answer) };
  }
  async function statuses(times, ...args) {
    const seen = [];
    while (seen.length < times) seen.push((await send(...args)).status);
    return seen;
  }
  return { send, statuses };
}

const from = (address, more = {}) => ({ "x-forwarded-for": address, ...more });
const session = async (sub, secret = SECRET) =>
  `lang=fr; classeur.session=${await encode({ token: { sub }, secret, salt: "classeur.session" })}`;

test("a page allows scripts and styles by a nonce of its own, and nothing else", async () => {
  const { send } = await openGate();
  const [{ headers }, again] = [await send("/market"), await send("/market")];
  const policy = headers["content-security-policy"];
  expect(policy).toMatch(
    /^default-src 'none'; script-src ('nonce-[^']{24}') 'strict-dynamic'; style-src 'self' \1;/,
  );
  expect(again.headers["content-security-policy"]).not.toBe(policy);
  expect(headers).toMatchObject({
    "x-frame-options": "DENY",
    "x-content-type-options": "nosniff",
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
  });
  expect(headers).not.toHaveProperty("strict-transport-security");
});

test.each([
  ["/art/logo.png", "cross-origin"],
  ["/players/Alex/preview.png?lang=fr", "cross-origin"],
  ["/preview.png", "cross-origin"],
  ["/market/items/card/nature_cow/preview.png", "cross-origin"],
  ["/admin/config/art/preview", "same-origin"],
])("%s may be embedded %s", async (path, policy) => {
  const { send } = await openGate();
  expect((await send(path)).headers["cross-origin-resource-policy"]).toBe(policy);
});

test.each(["/%E0%A4%A", "/a%00", "/api/v1/../../market", "/art/%2E%2e", "/api/v1/..\\market"])(
  "%s is malformed",
  async (path) => {
    const { send } = await openGate();
    expect((await send(path)).status).toBe(400);
  },
);

test("a client cannot name its own address, nor claim to be admitted", async () => {
  const { send } = await openGate();
  const forged = { [CLIENT_ADDRESS_HEADER]: "192.0.2.1", "x-classeur-admitted": "1" };
  expect((await send("/", forged)).headers.client).toBe("127.0.0.1");
});

test("a built file takes no write", async () => {
  const { send } = await openGate();
  expect((await send("/_next/static/main.js", {}, [])).status).toBe(405);
});

test("headers are limited to 16 kB", async () => {
  const { send } = await openGate();
  expect((await send("/", { cookie: "a".repeat(15 * KB) })).status).toBe(200);
  expect((await send("/", { cookie: "a".repeat(17 * KB) })).status).toBe(431);
});

test.each([
  ["announced", (size) => ({ "content-length": size })],
  ["chunked", () => ({ "transfer-encoding": "chunked" })],
])("an action's body, %s, arrives whole up to 256 kB and no further", async (_, framing) => {
  const { send } = await openGate();
  const chunks = (count) => Array.from({ length: count }, (_, at) => String(at).padEnd(KB));
  const post = (path, count, more?) =>
    send(path, { ...framing(count * KB), ...more }, chunks(count));
  for (const count of [0, 1, 256])
    expect((await post("/vault", count)).body).toBe(chunks(count).join(""));
  const refused = await post("/vault", 257);
  expect([refused.status, JSON.parse(refused.body).code]).toEqual([413, "body_too_large"]);
  expect((await post("/admin/config/import", 257)).status).toBe(200);
  expect((await post("/admin/servers/1/edits", 257, { "next-action": "1" })).status).toBe(413);
});

test("a connection serves again after a body that was refused half read", async () => {
  const { send } = await openGate();
  expect((await send("/api/impatient", {}, Array(2000).fill("a".repeat(KB)))).status).toBe(413);
  expect((await send("/")).status).toBe(200);
});

test("visitors are limited by address, and told when to come back", async () => {
  const clock = vi.spyOn(performance, "now").mockReturnValue(1000);
  const { send, statuses } = await openGate({ CLASSEUR_RATE_LIMIT: "2" });
  expect(await statuses(3, "/", from("2001:db8::1"))).toEqual([200, 200, 429]);
  clock.mockReturnValue(21_000);
  const refused = await send("/", from("2001:db8::2", { accept: "text/html" }));
  expect([refused.status, refused.headers["retry-after"]]).toEqual([429, "40"]);
  expect(refused.body).toContain("réessayez dans 40 s");
  expect((await send("/", from("192.0.2.1"))).status).toBe(200);
  expect(await statuses(21, "/art/logo.png", from("2001:db8::1"))).toEqual([
    ...Array(20).fill(200),
    429,
  ]);
  clock.mockReturnValue(61_000);
  expect((await send("/", from("2001:db8::1"))).status).toBe(200);
});

test("players who share an address each have an allowance, which no made-up cookie gets", async () => {
  const { statuses } = await openGate({ CLASSEUR_RATE_LIMIT: "2" });
  const withCookie = (times, cookie) => statuses(times, "/", from("192.0.2.1", { cookie }));
  for (const player of ["alice", "bob"])
    expect(await withCookie(3, await session(player))).toEqual([200, 200, 429]);
  expect(await withCookie(2, await session("eve", "another secret"))).toEqual([200, 200]);
  expect(await withCookie(1, "classeur.session=another")).toEqual([429]);
});

test("game servers and this machine's programs have no rate, unless one is set for keys", async () => {
  const key = (name) => from("192.0.2.1", { authorization: `Bearer ${name}` });
  const open = await openGate({ CLASSEUR_RATE_LIMIT: "1" });
  expect(await open.statuses(3, "/")).toEqual([200, 200, 200]);
  expect(await open.statuses(3, "/api/v1/listings", key("a"))).toEqual([200, 200, 200]);
  expect(await open.statuses(2, "/market", key("a"))).toEqual([200, 429]);

  const limited = await openGate({ CLASSEUR_RATE_LIMIT: "0", CLASSEUR_KEY_RATE_LIMIT: "2" });
  expect(await limited.statuses(3, "/api/v1/listings", key("a"))).toEqual([200, 200, 429]);
  expect(await limited.statuses(1, "/api/v1/listings", key("b"))).toEqual([200]);
  expect(await limited.statuses(3, "/", from("192.0.2.1"))).toEqual([200, 200, 200]);
});
