import { expect, test, vi } from "vitest";
import { Game } from "@/bridge/game/game";
import { tellNews } from "./news";

const KEYS = ["goods.inventory_full", "goods.listed", "goods.credited", "goods.received"];

/** A bridge whose site is down, and whose messages are their own keys. */
function createBridge() {
  const run = vi.fn(async () => "Test passed");
  return {
    game: new Game({ maxBytes: 1446, run }, {}),
    site: vi.fn().mockRejectedValue(new Error("The site is down.")),
    profile: { messages: Object.fromEntries(KEYS.map((key) => [key, [key]])) },
    ...{ online: new Map([["ann", { name: "Ann" }]]), roster: new EventTarget() },
    ...{ styles: new Map(), controls: new Map(), timing: { pollMs: 1 } },
    keysSaid: () => run.mock.calls.flatMap(([command]) => command.match(/goods\.\w+/) ?? []),
  };
}

test("a whole inventory of arrivals is one line, which names a few and counts the others", async () => {
  const bridge = createBridge();
  for (const name of ["a", "b", "a", "c", "d", "e", "f"])
    await tellNews(bridge, "ann", { kind: "received", asset: `goods:${name}`, amount: 64 });
  await vi.waitFor(() => expect(bridge.keysSaid()).toEqual(["goods.received"]));
  const [, { stacks, others }] = JSON.parse(bridge.site.mock.lastCall[1].step);
  expect([stacks.map(({ amount }) => amount), others]).toEqual([[128, 64, 64, 64], 128]);
});

test("a full inventory is mentioned once, and again to a player who comes back", async () => {
  const bridge = createBridge();
  const tellFull = () => tellNews(bridge, "ann", { kind: "inventory_full" });
  await tellFull().then(tellFull);
  expect(bridge.keysSaid()).toHaveLength(1);
  bridge.online.delete("ann");
  bridge.roster.dispatchEvent(new Event("change"));
  bridge.online.set("ann", { name: "Ann" });
  await tellFull();
  expect(bridge.keysSaid()).toHaveLength(2);
});

test("if the site cannot word a sale, the bridge still says where the stack is", async () => {
  const bridge = createBridge();
  const stack = { kind: "credited", asset: "goods:wheat", amount: 1 };
  for (const sale of [{ price: 5, currency: "dust", listing: 1 }, { refusal: "rate_limited" }])
    await tellNews(bridge, "ann", { ...stack, sale });
  await vi.waitFor(() => expect(bridge.keysSaid()).toEqual(["goods.listed", "goods.credited"]));
});
