import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as unknown from "@/app/api/[...unknown]/route";
import * as events from "@/app/api/v1/events/route";
import * as ledgerCheck from "@/app/api/v1/ledger/check/route";
import * as grants from "@/app/api/v1/players/[uuid]/grants/route";
import * as loginLinks from "@/app/api/v1/players/[uuid]/login-links/route";
import * as openings from "@/app/api/v1/players/[uuid]/openings/route";
import * as player from "@/app/api/v1/players/[uuid]/route";
import { ROUTES } from "@/lib/contracts/protocol/routes";
import { CLIENT_ADDRESS_HEADER, setCurrentSite } from "@/lib/platform/site/site";
import { createWorld, SERVER_KEY } from "@/test/world";
import { endpoint, serve } from "./serve";

const UUID = "00000000-0000-0000-0009-01f64f65c7c3";
const PACK = "pack:nature_pack";
const DUST = { asset: "dust", amount: 5 };

async function setUp() {
  const world = await createWorld();
  setCurrentSite(world);
  await world.join(".Name", {}, UUID);
  return world;
}

/** Sends a POST if there is a body, or else a GET. A header set to null is left out. */
function call(handlers, { body, method = body ? "POST" : "GET", uuid = UUID, headers } = {}) {
  const all = {
    authorization: `Bearer ${SERVER_KEY}`,
    "idempotency-key": crypto.randomUUID(),
    ...headers,
  };
  const request = new Request("https://elsewhere.example.org/api/v1", {
    method,
    headers: Object.entries(all).filter(([, value]) => value !== null),
    body: typeof body === "object" ? JSON.stringify(body) : body,
  });
  return handlers[method](request, { params: Promise.resolve({ uuid }) });
}

async function answerOf(route, handlers, options) {
  const response = await call(handlers, options);
  const answer = await response.json();
  expect(response.status).toBe(200);
  expect(response.headers.get("cache-control")).toBe("no-store");
  expect(route.answer.parse(answer)).toEqual(answer);
  return answer;
}

async function expectProblem(response, status, code, cause = "") {
  expect(await response.json()).toMatchObject({
    status,
    code,
    detail: expect.stringContaining(cause),
  });
  expect(response.status).toBe(status);
  expect(response.headers.get("content-type")).toBe("application/problem+json");
}

test("a Bedrock player joins, is given a pack, opens it and gets a link", async () => {
  await setUp();
  const join = { id: "1", type: "join", player: { uuid: UUID, name: ".Renamed" } };
  await answerOf(ROUTES.recordEvents, events, { body: { events: [join] } });
  await answerOf(ROUTES.grant, grants, { body: { asset: PACK, amount: 2 } });
  const { cards } = await answerOf(ROUTES.open, openings, { body: { asset: PACK } });
  const { url } = await answerOf(ROUTES.createLoginLink, loginLinks, { method: "POST" });
  const uuid = UUID.replaceAll("-", "").toUpperCase();

  expect(await answerOf(ROUTES.getPlayer, player, { uuid })).toEqual({
    uuid: UUID,
    name: ".Renamed",
    vault: { [PACK]: 1, [`card:${cards[0].id}`]: 1 },
    binder: { [cards[0].id]: { owned: 1, holo: 0 } },
  });
  expect(new URL(url).origin).toBe("https://cards.example.org");
  expect(await answerOf(ROUTES.checkLedger, ledgerCheck)).toMatchObject({ ok: true });
});

test("a replay is recognised however its JSON is laid out", async () => {
  const world = await setUp();
  const headers = { "idempotency-key": "once" };
  const first = await answerOf(ROUTES.grant, grants, { headers, body: DUST });
  const body = '\ufeff{ "amount": 5.0,\r\n "asset": "dust" }';

  expect(await answerOf(ROUTES.grant, grants, { headers, body })).toEqual(first);
  const other = await call(grants, { headers, body: { ...DUST, amount: 6 } });
  await expectProblem(other, 422, "idempotency_key_reused");
  expect(await world.vault(UUID)).toEqual({ dust: 5 });
});

describe("a refusal is a problem document, and changes nothing", () => {
  test.each([
    [400, "invalid_json", grants, { body: "{asset" }],
    [400, "invalid_input", grants, { body: "null" }],
    [400, "invalid_input", player, { uuid: "Alice" }],
    [400, "idempotency_key_required", grants, { body: DUST, headers: { "idempotency-key": null } }],
    [404, "unknown_player", player, { uuid: crypto.randomUUID() }],
    [404, "unknown_player", grants, { body: DUST, uuid: crypto.randomUUID() }],
    [404, "not_found", unknown, {}],
    [405, "method_not_allowed", grants, { method: "DELETE" }],
    [409, "insufficient_balance", openings, { body: { asset: PACK } }],
    [413, "body_too_large", grants, { body: { ...DUST, padding: "x".repeat(1024 * 1024) } }],
    [422, "unknown_asset", grants, { body: { asset: "pack:halloween_pack", amount: 1 } }],
    [422, "not_openable", openings, { body: { asset: "card:nature_cow" } }],
  ])("%i %s (%#)", async (status, code, handlers, options) => {
    const world = await setUp();
    await expectProblem(await call(handlers, options), status, code);
    expect(await world.vault(UUID)).toEqual({});
  });

  test("a bad amount is refused by name", async () => {
    await setUp();
    for (const amount of ["-1", "0", "0.001", "1e309", "1e10", '"5"', "null"]) {
      const response = await call(grants, { body: `{"asset": "dust", "amount": ${amount}}` });
      await expectProblem(response, 400, "invalid_input", "amount");
    }
  });
});

test("the key is asked for before anything else is looked at", async () => {
  await setUp();
  for (const authorization of [null, "Bearer", "Bearer wrong", SERVER_KEY, `Basic ${SERVER_KEY}`]) {
    const response = await call(grants, { body: "{", uuid: "x", headers: { authorization } });
    expect(response.headers.get("www-authenticate")).toBe("Bearer");
    await expectProblem(response, 401, "unauthenticated");
  }
});

test("an address that keeps sending wrong keys is told to wait", async () => {
  await setUp();
  const from = (address) =>
    call(player, { headers: { authorization: "Bearer wrong", [CLIENT_ADDRESS_HEADER]: address } });
  await Promise.all(Array.from({ length: 60 }, () => from("203.0.113.7")));

  const response = await from("203.0.113.7");
  expect(response.headers.get("retry-after")).toBe("60");
  await expectProblem(response, 429, "rate_limited");
  expect((await from("203.0.113.8")).status).toBe(401);
});

test("a crash is logged, and its cause stays out of the answer", async () => {
  await setUp();
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const crashing = serve(endpoint(ROUTES.checkLedger, () => Promise.reject(new Error("private"))));

  const response = await call(crashing);

  expect(await response.clone().text()).not.toContain("private");
  await expectProblem(response, 500, "internal_error");
  expect(log).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("private"));
});
