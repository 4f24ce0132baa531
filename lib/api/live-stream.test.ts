import { expect, onTestFinished, test, vi } from "vitest";
import { openLiveHub } from "@/lib/platform/db/live";
import { liveStream } from "./live-stream";

async function setUp() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const wire = {};
  const hub = await openLiveHub({
    listen: async (_, onPayload, onGap) => Object.assign(wire, { onPayload, onGap }),
  });
  return { hub, gap: wire.onGap, send: (signal) => wire.onPayload(JSON.stringify(signal)) };
}

const CHANGED = "event: changed\ndata:\n\n";
const MARKET = "event: listing-closed\ndata: 7\n\nevent: listing-opened\ndata: 8\n\n";

test.each([
  [{ player: "alice", market: false }, CHANGED + CHANGED],
  [{ player: "bob", market: false }, CHANGED],
  [{ player: undefined, market: true }, MARKET + CHANGED],
])("%j hears only what concerns them, and any gap", async (listener, events) => {
  const { hub, send, gap } = await setUp();
  const response = liveStream(hub, { key: "listener", ...listener });
  send({ players: ["alice", "eve"] });
  send({ closedListing: 7 });
  send({ newListing: 8 });
  vi.advanceTimersByTime(1000);
  gap();
  hub.close();

  expect(response.headers.get("content-type")).toBe("text/event-stream");
  expect(response.headers.get("x-accel-buffering")).toBe("no");
  expect(await response.text()).toBe(`retry: 2000\n\n${events}`);
});

test("a listener's streams are limited, and leaving frees a place", async () => {
  const { hub } = await setUp();
  const open = (key) => liveStream(hub, { key, market: true });
  const [first] = Array.from({ length: 30 }, () => open("greedy"));
  expect(() => open("greedy")).toThrow("Too many open streams");
  expect(open("another").status).toBe(200);
  await first.body.cancel();
  expect(open("greedy").status).toBe(200);
  hub.close();
});

test("visitors cannot take the players' places, and an instance has only so many", async () => {
  const { hub } = await setUp();
  const open = (kind, count) =>
    Array.from({ length: count }, (_, index) =>
      liveStream(hub, { key: `${kind} ${index}`, isVisitor: kind === "visitor", market: true }),
    );
  const [first] = open("visitor", 4000);
  expect(() => open("visitor", 1)).toThrow("Too many open streams");
  open("player", 6000);
  expect(() => open("player", 1)).toThrow("Too many open streams");
  await first.body.cancel();
  expect(open("player", 1)[0].status).toBe(200);
  hub.close();
});

test("a browser that stops reading is dropped", async () => {
  const { hub, send } = await setUp();
  const response = liveStream(hub, { key: "stalled", market: true });
  for (let id = 1; id <= 5000; id++) {
    send({ newListing: id });
    vi.advanceTimersByTime(1000);
  }
  expect(await response.text()).not.toContain("data: 5000");
});

test.each([
  [1, 7],
  [1500, 3],
])("with %i on the market, 120 deals in six seconds take %i writes each", async (count, writes) => {
  const { hub, send } = await setUp();
  const [{ body }] = Array.from({ length: count }, (_, key) =>
    liveStream(hub, { key, market: true }),
  );
  const ids = Array.from({ length: 120 }, (_, index) => index + 1);
  for (const id of ids) {
    send({ closedListing: id });
    vi.advanceTimersByTime(50);
  }
  hub.close();
  const written = [];
  for await (const chunk of body) written.push(String(chunk));
  expect(written.slice(1)).toHaveLength(writes);
  expect(written.slice(1).join().match(/\d+/g).map(Number)).toEqual(ids);
});
