import { expect, onTestFinished, test, vi } from "vitest";
import { AuctionFeed } from "./auction-feed";

function setUp() {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const prices = { 1: 10, 2: 20 };
  const read = vi.fn(async (ids, withBids) =>
    ids.map((id) => ({ id, price: prices[id], history: withBids.has(id) ? [] : undefined })),
  );
  const feed = new AuctionFeed(read);
  function open(listener) {
    const writes = [];
    const send = (text) =>
      writes.push([...text.matchAll(/^data: (.+)$/gm)].map(([, data]) => JSON.parse(data)));
    return { writes, leave: feed.follow({ send }, listener) };
  }
  function bid(id) {
    prices[id]++;
    feed.add({ auction: id });
  }
  return { read, open, bid, settle: () => vi.advanceTimersByTimeAsync(2000) };
}

test("a page starts with its auctions' state, and then hears only of those", async () => {
  const { open, bid, settle } = setUp();
  const [list, page] = [open({ auctions: [1, 2] }), open({ bidsOf: 2 })];
  await settle();
  bid(1);
  await settle();
  page.leave();
  bid(2);
  await settle();
  expect(list.writes).toEqual([
    [
      { id: 1, price: 10 },
      { id: 2, price: 20 },
    ],
    [{ id: 1, price: 11 }],
    [{ id: 2, price: 21 }],
  ]);
  expect(page.writes).toEqual([[{ id: 2, price: 20, history: [] }]]);
});

test("200 bids before 200 pages cost two reads, and every page ends on the last price", async () => {
  const { read, open, bid, settle } = setUp();
  const pages = Array.from({ length: 200 }, () => open({ bidsOf: 1 }));
  await settle();
  read.mockClear();
  for (let count = 0; count < 200; count++) bid(1);
  bid(2);
  await settle();
  expect(read.mock.calls.map(([ids]) => ids)).toEqual([[1], [1]]);
  for (const { writes } of pages) expect(writes.map(([{ price }]) => price)).toEqual([10, 11, 210]);
});
