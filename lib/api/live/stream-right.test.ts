import { expect, onTestFinished, test, vi } from "vitest";
import { revokeAccount } from "@/lib/core/auth/accounts";
import { endSession, findViewer, signOutEverywhere, startSession } from "@/lib/core/auth/sessions";
import { accounts } from "@/lib/core/auth/tables";
import { OPERATOR } from "@/lib/platform/base/actor";
import { signal } from "@/lib/platform/db/live";
import { listen } from "@/test/live-stream";
import { createWorld, liveHubOf } from "@/test/world";
import { LiveStreams } from "./live-streams";
import { streamRight } from "./stream-right";

async function setUp() {
  const world = await createWorld();
  const hub = await liveHubOf(world.db);
  onTestFinished(() => hub.close());
  const streams = new LiveStreams({ live: hub, database: { isUp: true } });
  async function open(token) {
    const viewer = token ? await findViewer(world, token) : null;
    const right = streamRight(world, viewer, token);
    return listen(streams, { key: token ?? "visitor", market: true, right });
  }
  const list = () => world.db.transaction((tx) => signal(tx, { newListing: 7 }));
  return { world, open, list };
}

const hearsListing = (tab) => tab.hears("listing-opened 7");

/** The stream must tell its page to refresh, and then end with no other event. */
async function expectEnded(tab) {
  expect(await hearsListing(tab)).toBe(false);
  expect(tab.events()).toEqual(["changed"]);
}

test("closing the site to visitors ends their streams, and no player's", async () => {
  const { world, open, list } = await setUp();
  const token = await startSession(world, { player: await world.join("Alice") });
  const [visitor, player] = [await open(), await open(token)];
  await world.publish({}, "web: { public: false }");
  await list();
  await expectEnded(visitor);
  expect(await hearsListing(player)).toBe(true);
});

test("visitors' streams share one reading of a new config", async () => {
  const { world } = await setUp();
  await world.publish({}, "web: { public: false }");
  const select = vi.fn(world.db.select);
  const db = { select };
  const checks = Array.from({ length: 100 }, () => streamRight({ db }, null).stillHolds());
  expect(new Set(await Promise.all(checks))).toEqual(new Set([false]));
  expect(select).toHaveBeenCalledTimes(1);
});

test("signing out ends that session's stream, and signing out everywhere the others", async () => {
  const { world, open, list } = await setUp();
  const player = await world.join("Alice");
  const [phone, laptop] = [
    await startSession(world, { player }),
    await startSession(world, { player }),
  ];
  const [onPhone, onLaptop] = [await open(phone), await open(laptop)];
  await endSession(world, phone);
  await list();
  await expectEnded(onPhone);
  expect(await hearsListing(onLaptop)).toBe(true);

  const again = await open(laptop);
  await signOutEverywhere(world, await findViewer(world, laptop));
  await expectEnded(again);
});

test("revoking a staff account ends its stream", async () => {
  const { world, open } = await setUp();
  const [{ id }] = await world.db
    .insert(accounts)
    .values({ name: "mod", role: "staff", passwordHash: "", createdAt: world.now() })
    .returning();
  const stream = await open(await startSession(world, { accountId: id }));
  await revokeAccount(world, OPERATOR, id);
  await expectEnded(stream);
});
