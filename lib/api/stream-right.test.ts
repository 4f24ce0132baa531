import { expect, onTestFinished, test } from "vitest";
import { revokeAccount } from "@/lib/core/auth/accounts";
import { endSession, findViewer, signOutEverywhere, startSession } from "@/lib/core/auth/sessions";
import { accounts } from "@/lib/core/auth/tables";
import { OPERATOR } from "@/lib/platform/base/actor";
import { signal } from "@/lib/platform/db/live";
import { createWorld, liveHubOf } from "@/test/world";
import { liveStream } from "./live-stream";
import { streamRight } from "./stream-right";

const ENDED = "retry: 2000\n\nevent: changed\ndata:\n\n";

async function setUp() {
  const world = await createWorld();
  const hub = await liveHubOf(world.db);
  onTestFinished(() => hub.close());
  async function open(token) {
    const viewer = token ? await findViewer(world, token) : null;
    const right = streamRight(world, viewer, token);
    return liveStream(hub, { key: token ?? "visitor", market: true, right });
  }
  const list = () => world.db.transaction((tx) => signal(tx, { newListing: 7 }));
  return { world, open, list };
}

/** Reads the stream. Returns true when it announces the listing, or false if it ends first. */
async function hearsListing({ body }) {
  for await (const chunk of body) if (Buffer.from(chunk).includes("data: 7")) return true;
  return false;
}

test("closing the site to visitors ends their streams, and no player's", async () => {
  const { world, open, list } = await setUp();
  const token = await startSession(world, { player: await world.join("Alice") });
  const [visitor, player] = [await open(), await open(token)];
  await world.publish({}, "web: { public: false }");
  await list();
  expect(await visitor.text()).toBe(ENDED);
  expect(await hearsListing(player)).toBe(true);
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
  expect(await onPhone.text()).toBe(ENDED);
  expect(await hearsListing(onLaptop)).toBe(true);

  const again = await open(laptop);
  await signOutEverywhere(world, await findViewer(world, laptop));
  expect(await again.text()).toBe(ENDED);
});

test("revoking a staff account ends its stream", async () => {
  const { world, open } = await setUp();
  const [{ id }] = await world.db
    .insert(accounts)
    .values({ name: "mod", role: "staff", passwordHash: "", createdAt: world.now() })
    .returning();
  const stream = await open(await startSession(world, { accountId: id }));
  await revokeAccount(world, OPERATOR, id);
  expect(await stream.text()).toBe(ENDED);
});
