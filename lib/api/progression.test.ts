import { expect, test } from "vitest";
import * as leaderboards from "@/app/api/v1/leaderboards/[board]/route";
import * as deliveries from "@/app/api/v1/players/[uuid]/deliveries/route";
import * as objectives from "@/app/api/v1/players/[uuid]/objectives/route";
import * as placeholders from "@/app/api/v1/players/[uuid]/placeholders/route";
import * as privacy from "@/app/api/v1/players/[uuid]/privacy/route";
import * as showcase from "@/app/api/v1/players/[uuid]/showcase/route";
import * as stats from "@/app/api/v1/players/[uuid]/stats/route";
import * as titles from "@/app/api/v1/players/[uuid]/titles/route";
import { refreshLeaderboards } from "@/lib/features/leaderboards/refresh";
import { setCurrentSite } from "@/lib/platform/site/site";
import { BEDROCK, cardsOf, createFarm, killOf, open, send } from "@/test/progression";
import { SERVER_KEY } from "@/test/world";

const NOW = "2026-07-15T12:00:00.000Z";

async function setUp() {
  const world = await createFarm({
    config: {
      milestones: {},
      titles: { farmer: { name: "<gold>Farmer" }, shiny: { name: "Shiny", holo: true } },
    },
    groups: { farm: { completion: { commands: ["give %player% diamond"] } } },
    cards: cardsOf("farm", "pig"),
    objectives: { objectives: { hunt: { name: "Hunt", type: "KILL", amount: 2 } } },
  });
  setCurrentSite(world);
  await world.join(".Name", {}, BEDROCK);
  return world;
}

/** Sends a POST if there is a body, or else a GET. Returns the answer, or the refusal's code. */
async function call(handlers, { body, query = "", key = SERVER_KEY, ...path } = {}) {
  const method = body ? "POST" : "GET";
  const request = new Request(`https://cards.example.org/api/v1${query}`, {
    method,
    headers: { authorization: `Bearer ${key}`, "idempotency-key": crypto.randomUUID() },
    body: JSON.stringify(body),
  });
  const params = Promise.resolve(path.board ? path : { uuid: BEDROCK, ...path });
  const response = await handlers[method](request, { params });
  const answer = await response.json();
  expect(response.status).toBeLessThan(500);
  return response.ok ? answer : answer.code;
}

test("every route answers in its documented shape, for a Bedrock player", async () => {
  const world = await setUp();
  await open(world, BEDROCK, "pack:farm_pack");
  await send(world, killOf(BEDROCK));
  await refreshLeaderboards(world);

  for (const [route, body] of [
    [titles, { title: "farmer" }],
    [showcase, { cards: ["card:pig"] }],
    [privacy, { private: true }],
  ]) {
    expect(await call(route, { body })).toEqual(body);
  }
  const row = { uuid: BEDROCK, name: ".Name", rank: 1, score: 1, collection: null, reachedAt: NOW };
  const boards = {
    cards: [row],
    legendaries: [],
    holos: [],
    packs: [row],
    firsts: [{ ...row, collection: "farm" }],
  };
  for (const [board, rows] of Object.entries(boards)) {
    expect(await call(leaderboards, { board })).toEqual({
      rows,
      pages: rows.length,
      refreshedAt: NOW,
    });
  }
  expect((await call(leaderboards, { board: "cards", query: "?page=2" })).rows).toEqual([]);
  expect(await call(stats)).toEqual({
    cards: 1,
    legendaries: 0,
    holos: 0,
    collections: 1,
    packs: 1,
    boosters: 0,
    bestCard: "card:pig",
    favouriteCollection: "farm",
    dust: 100_000,
    trades: 0,
    recycled: 0,
    bought: 0,
    title: "farmer",
  });
  expect((await call(objectives)).rows).toEqual([
    {
      id: "hunt",
      name: "Hunt",
      period: "DAILY",
      progress: 1,
      amount: 2,
      done: false,
      endsAt: "2026-07-15T22:00:00.000Z",
    },
  ]);
  expect((await call(titles)).rows).toEqual([
    { id: "farmer", name: "<gold>Farmer", unlocked: true, worn: true },
    { id: "shiny", name: "Shiny", unlocked: false, worn: false },
  ]);
  const waiting = {
    rows: [{ id: expect.any(String), kind: "command", text: "give .Name diamond", createdAt: NOW }],
  };
  expect([await call(deliveries), await call(deliveries)]).toEqual([waiting, waiting]);
});

test("bad calls are refused by name", async () => {
  await setUp();
  const uuid = crypto.randomUUID();
  for (const [route, options, code] of [
    [leaderboards, { board: "dust" }, "invalid_input"],
    [leaderboards, { board: "cards", query: "?page=0" }, "invalid_input"],
    [leaderboards, { board: "cards", key: "wrong" }, "unauthenticated"],
    [titles, { body: { title: "shiny" } }, "title_locked"],
    [showcase, { body: { cards: ["card:pig"] } }, "not_discovered"],
    [privacy, { body: { private: "yes" } }, "invalid_input"],
    [privacy, { uuid, body: { private: true } }, "unknown_player"],
    ...[stats, objectives, titles, deliveries].map((read) => [read, { uuid }, "unknown_player"]),
  ]) {
    expect(await call(route, options), JSON.stringify(options)).toBe(code);
  }
});

test("placeholders give a player's title and progress, in the format asked for", async () => {
  const world = await setUp();
  const values = async (query) => (await call(placeholders, { query })).values;
  expect(await values()).toMatchObject({ tcg_title: "", tcg_found: "0", tcg_total: "1" });
  await open(world, BEDROCK, "pack:farm_pack");
  await call(titles, { body: { title: "farmer" } });
  expect(await values()).toMatchObject({
    tcg_title: "<#ffaa00>Farmer</#ffaa00>",
    tcg_title_id: "farmer",
    tcg_percent: "100",
    tcg_packs_opened: "1",
    tcg_collection_farm_found: "1",
    tcg_money: "0.00",
  });
  expect((await values("?format=legacy")).tcg_title).toBe("§x§f§f§a§a§0§0Farmer§r");
  expect((await values("?format=plain")).tcg_title).toBe("Farmer");
  expect(await call(placeholders, { query: "?format=html" })).toBe("invalid_input");
  expect(await call(placeholders, { uuid: crypto.randomUUID() })).toBe("unknown_player");
});
