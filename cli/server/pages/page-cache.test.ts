import { expect, test, vi } from "vitest";
import { sendAnnouncement } from "@/lib/admin/outreach/announcements";
import { installModules, switchModule } from "@/lib/core/module-api/switches";
import { MODULES } from "@/lib/modules";
import { OPERATOR } from "@/lib/platform/base/actor";
import { asOperator, HOUR } from "@/test/economy";
import { createWorld } from "@/test/world";
import { cachingOf } from "./cached-routes";
import { PageCache } from "./page-cache";
import { Overloaded, Queue } from "./queue";

const BINDER = "/players/Alice/binder";

// On the embedded database, so that no other test's transaction keeps a copy from being used.
async function setUp() {
  const world = await createWorld({ engine: "embedded" });
  await installModules(world.db, MODULES);
  await world.join("Alice");
  const live = { subscribe: vi.fn() };
  const [renders, lookups] = [new Queue(() => 1), new Queue(() => 1)];
  const render = async (_, response) => response.end("a page");
  const cache = new PageCache({ ...world, live }, render, renders, lookups);
  const isHit = async (url = BINDER) =>
    (await cache.find({ url, headers: {} }, cachingOf("/players/[name]/binder", url))).isHit;
  return { world, renders, lookups, isHit, listener: live.subscribe.mock.calls[0][0] };
}

test(
  "no copy outlives money being turned off, a module's switch, a banner or an outage",
  { tags: ["slow"] },
  async () => {
    const { world, isHit, listener } = await setUp();
    const changes = {
      "money off": () => world.publish({}, "money: { enabled: false }\n"),
      "a module on": () => switchModule(world, OPERATOR, "bingo", true),
      "a module off": () => switchModule(world, OPERATOR, "bingo", false),
      "a banner": () =>
        sendAnnouncement(world, asOperator(), {
          texts: { en: "Hello" },
          channels: ["banner"],
          bannerUntil: "2026-07-15T14:30",
        }),
      "the banner's end": () => world.advance(HOUR),
      "an outage, which a restore may be": () => listener.onSignal({ everything: true }),
    };
    await isHit();
    for (const [name, change] of Object.entries(changes)) {
      expect(await isHit(), `before ${name}`).toBe(true);
      await change();
      expect(await isHit(), `after ${name}`).toBe(false);
    }
  },
);

test(
  "in a crowd, a copy still answers, and a page with none is refused before any query",
  { tags: ["slow"] },
  async () => {
    const { renders, lookups, isHit } = await setUp();
    await isHit();
    vi.spyOn(renders, "requireRoom").mockImplementation(() => {
      throw new Overloaded();
    });
    const lookUp = vi.spyOn(lookups, "run");
    await expect(isHit(`${BINDER}?another`)).rejects.toThrow(Overloaded);
    expect(lookUp).not.toHaveBeenCalled();
    expect(await isHit()).toBe(true);
  },
);

test("a page that was admitted is not refused after its queries", { tags: ["slow"] }, async () => {
  const { renders, isHit } = await setUp();
  vi.spyOn(renders, "requireRoom")
    .mockImplementationOnce(() => {})
    .mockImplementation(() => {
      throw new Overloaded();
    });
  expect(await isHit()).toBe(false);
});
