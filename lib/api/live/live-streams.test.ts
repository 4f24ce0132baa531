import { once } from "node:events";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openLiveHub } from "@/lib/platform/db/live";
import { listen } from "@/test/live-stream";
import { LiveStreams } from "./live-streams";

const pass = (ms) => vi.advanceTimersByTime(ms);

async function startInstance() {
  const wire = {};
  const hub = await openLiveHub({
    listen: async (_, onPayload, onGap) => Object.assign(wire, { onPayload, onGap }),
  });
  onTestFinished(() => hub.close());
  const database = { isUp: true };
  const streams = new LiveStreams({ live: hub, database });
  return {
    hub,
    database,
    open: (listener, options) => listen(streams, listener, options),
    gap: wire.onGap,
    send: (signal) => wire.onPayload(JSON.stringify(signal)),
  };
}

/** An instance that has been listening for a minute. */
async function setUp() {
  vi.useFakeTimers({
    toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date"],
  });
  onTestFinished(() => vi.useRealTimers());
  const instance = await startInstance();
  pass(60_000);
  return instance;
}

test.each([
  [{ player: "alice" }, ["changed"]],
  [{ player: "bob" }, []],
  [{ topics: ["bingo"] }, ["changed"]],
  [{ topics: ["alice"] }, []],
  [{ servers: true }, ["servers"]],
  [{ market: true }, ["listing-closed 7", "listing-opened 8", "listing-reduced 8 2"]],
])("%j hears only what concerns them, and any gap", async (listener, events) => {
  const { open, send, gap } = await setUp();
  const tab = open(listener);
  send({ players: ["alice", "eve"] });
  send({ module: "bingo" });
  send({ servers: true });
  send({ closedListing: 7 });
  send({ newListing: 8 });
  send({ reducedListing: { id: 8, left: 2 } });
  pass(1000);
  expect(tab.events()).toEqual(events);
  gap();
  expect(await tab.hears("changed 10")).toBe(true);
});

test("a listener's streams are limited, and leaving frees a place", async () => {
  const { open } = await setUp();
  const [first] = Array.from({ length: 30 }, () => open({ key: "greedy" }));
  expect(() => open({ key: "greedy" })).toThrow("Too many open streams");
  expect(() => open({ key: "another" })).not.toThrow();
  await once(first.socket.destroy(), "close");
  expect(() => open({ key: "greedy" })).not.toThrow();
});

test("visitors cannot take the players' places, and an instance has only so many", async () => {
  const { open } = await setUp();
  const openMany = (kind, count) =>
    Array.from({ length: count }, (_, index) =>
      open({ key: `${kind} ${index}`, isVisitor: kind === "visitor" }),
    );
  const [first] = openMany("visitor", 4000);
  expect(() => openMany("visitor", 1)).toThrow("Too many open streams");
  openMany("player", 6000);
  expect(() => openMany("player", 1)).toThrow("Too many open streams");
  await once(first.socket.destroy(), "close");
  expect(() => openMany("player", 1)).not.toThrow();
});

test("a browser that stops reading is dropped", async () => {
  const { open, send } = await setUp();
  const [stalled, reading] = [open({ market: true }, { isStalled: true }), open({ market: true })];
  for (let id = 1; id <= 5000; id++) {
    send({ newListing: id });
    pass(10);
  }
  expect([stalled.socket.destroyed, reading.socket.destroyed]).toEqual([true, false]);
});

test("stopping the site ends every stream, even one that opens afterwards", async () => {
  const { hub, open } = await setUp();
  const early = open({});
  hub.close();
  expect([early.socket.writable, open({}).socket.writable]).toEqual([false, false]);
});

test.each([
  [1, 7],
  [1300, 7],
  [4000, 4],
])("with %i on the market, 120 deals in six seconds take %i writes each", async (count, writes) => {
  const { open, send } = await setUp();
  const [tab] = Array.from({ length: count }, (_, key) => open({ key, market: true }));
  const atFirst = tab.writes.length;
  const ids = Array.from({ length: 120 }, (_, index) => index + 1);
  for (const id of ids) {
    send({ closedListing: id });
    pass(50);
  }
  expect(tab.writes.length - atFirst).toBe(writes);
  expect(tab.events()).toEqual(ids.map((id) => `listing-closed ${id}`));
});

test("a crowd is told to reconnect, and to refresh after a gap, over several seconds", async () => {
  const { open, gap } = await setUp();
  const tabs = Array.from({ length: 1000 }, (_, key) => open({ key }));
  const seconds = tabs.map(({ writes }) => Math.floor(/retry: (\d+)/.exec(writes[0])[1] / 1000));
  expect(Math.min(...seconds)).toBe(2);
  expect(new Set(seconds).size).toBeGreaterThan(5);
  gap();
  expect(await tabs[0].hears("changed 10000")).toBe(true);
});

describe("a new stream", () => {
  test.each([
    [{ player: "alice" }, ["changed"]],
    [{ player: "earlier" }, []],
    [{ topics: ["bingo"] }, ["changed"]],
    [{ topics: ["earlier"] }, []],
    [{ market: true }, ["listing-opened 2", "listing-closed 2"]],
  ])("of %j starts with what happened since its page was rendered", async (listener, events) => {
    const { open, send } = await setUp();
    send({ players: ["earlier"], module: "earlier", closedListing: 1 });
    pass(5000);
    const sinceMs = Date.now();
    send({ players: ["alice"], module: "bingo", newListing: 2 });
    send({ closedListing: 2 });
    pass(5000);
    expect(open({ ...listener, sinceMs }).events()).toEqual(events);
    expect(open(listener).events()).toEqual([]);
  });

  test("goes further back for a page that was fetched ahead than for the player", async () => {
    const { open, send } = await setUp();
    const pageSinceMs = Date.now();
    send({ players: ["alice"], closedListing: 1 });
    pass(5000);
    const tab = open({ player: "alice", market: true, sinceMs: Date.now(), pageSinceMs });
    expect(tab.events()).toEqual(["listing-closed 1"]);
  });

  test("allows for the clock of another instance", async () => {
    const { open, send } = await setUp();
    send({ players: ["alice"] });
    expect(open({ player: "alice", sinceMs: Date.now() + 900 }).events()).toEqual(["changed"]);
  });

  test("does not repeat a change that the previous stream reported", async () => {
    const { open, send } = await setUp();
    const previous = open({ player: "alice" });
    send({ players: ["alice"] });
    pass(3000);
    expect(open({ player: "alice", sinceMs: previous.heardUntilMs() }).events()).toEqual([]);
  });

  test("gets the deals that were still being gathered when the previous one ended", async () => {
    const { open, send } = await setUp();
    const [previous] = Array.from({ length: 6000 }, (_, key) =>
      open({ key, market: true, player: String(key) }),
    );
    send({ closedListing: 1 });
    send({ closedListing: 2, players: ["0"] });
    pass(2500);
    expect(previous.events()).not.toContain("listing-closed 2");
    const next = open({ market: true, sinceMs: previous.heardUntilMs() });
    expect(next.events()).toContain("listing-closed 2");
  });

  test("is not spared the time during which the database was down", async () => {
    const { open, database } = await setUp();
    const [previous, downAtMs] = [open({}), Date.now()];
    const atFirst = previous.writes.length;
    database.isUp = false;
    pass(25_000);
    expect(previous.writes.length - atFirst).toBe(1);
    expect(previous.heardUntilMs()).toBe(downAtMs);
  });

  const many = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));
  test.each([
    ["a gap in the signals", ({ gap }) => gap()],
    ["too many players", ({ send }) => send({ players: many(20_001, String) })],
    ["too many deals", ({ send }) => many(2001, (id) => send({ closedListing: id }))],
  ])("refreshes a page that was rendered before %s, and not one after", async (_, overflow) => {
    const instance = await setUp();
    const listener = { player: "alice", market: true, sinceMs: Date.now() };
    overflow(instance);
    pass(5000);
    expect(instance.open(listener).events()).toContain("changed");
    expect(instance.open({ ...listener, sinceMs: Date.now() }).events()).toEqual([]);
  });

  test("refreshes a page that is older than the instance", async () => {
    await setUp();
    const sinceMs = Date.now() - 5000;
    expect((await startInstance()).open({ sinceMs }).events()).toEqual(["changed"]);
  });
});
