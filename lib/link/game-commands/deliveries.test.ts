import { expect, test } from "vitest";
import { decideDelivery, decideDeposit } from "@/lib/admin/moderation/decide-deliveries";
import { findServer, setServerKey } from "@/lib/core/auth/server-keys";
import { claimDeliveries } from "@/lib/core/deliveries/claim";
import {
  countUndecided,
  undecidedDeliveries,
  undecidedDeposits,
} from "@/lib/core/deliveries/queries";
import { queueDeliveries } from "@/lib/core/deliveries/queue";
import { jobTurn } from "@/lib/core/ledger/command";
import { OPERATOR } from "@/lib/platform/base/actor";
import { createWorld, liveHubOf, refusal } from "@/test/world";
import { acknowledgeDeliveries } from "./acknowledge-deliveries";
import { checkLedger } from "./check-ledger";
import { deposit } from "./custody";
import { requestSignIn } from "./request-sign-in";
import { cancelDelivery, sendToGame } from "./send-to-game";

const COW = "card:nature_cow";

async function setUp() {
  const world = await createWorld();
  const site = { ...world, live: await liveHubOf(world.db) };
  const alice = await world.join("Alice", { [COW]: 10 });
  const byStaff = () => ({ actor: OPERATOR, idempotencyKey: crypto.randomUUID() });
  return {
    world,
    alice,
    cows: async () => (await world.vault(alice))[COW],
    send: async (amount) =>
      (await sendToGame(world, world.asPlayer(alice), alice, { asset: COW, amount })).deliveries[0],
    claim: async (more = {}, server = world.server) =>
      (await claimDeliveries(site, server, { players: [alice], ...more })).deliveries,
    report: ({ claim }, result, server = world.server) =>
      acknowledgeDeliveries(world, server, { outcomes: [{ claim, result }] }),
    bring: (withdrawal, amount) => deposit(world, world.asServer(), alice, { withdrawal, amount }),
    decideFor: (id, decision, caller = byStaff()) =>
      decideDelivery(world, caller, { id, decision, reason: "Checked" }),
    decide: (id, decision) => decideDeposit(world, byStaff(), { id, decision, reason: "Checked" }),
  };
}

test("polls that overlap get one claim, which no other server can take or close", async () => {
  const { world, send, claim, report } = await setUp();
  await setServerKey(world, "other", "another-key");
  const other = await findServer(world.db, "another-key");
  await send(2);
  const polls = await Promise.all(Array.from({ length: 8 }, () => claim()));
  const [[first]] = polls;
  expect(polls).toEqual(Array(8).fill([first]));

  world.advance(86_400_000);
  expect([await claim({}, other), await claim({ claimant: "new" })]).toEqual([[], []]);
  expect(await report(first, "failed", other)).toEqual({ accepted: 0, repeated: 1 });
  await report(first, "deferred");
  world.advance(5000);
  const [second] = await claim({}, other);
  expect(await report(first, "done")).toEqual({ accepted: 0, repeated: 1 });
  const answers = await Promise.all([1, 2, 3].map(() => report(second, "done", other)));
  expect(answers.map(({ accepted }) => accepted).sort()).toEqual([0, 0, 1]);
  expect(await checkLedger(world.db)).toMatchObject({ ok: true });
});

test("a player cancels only what no server has claimed, and a failure comes back", async () => {
  const { world, alice, cows, send, claim, report } = await setUp();
  const cancel = (id, player = alice) =>
    cancelDelivery(world, world.asPlayer(player), player, { id });
  await expect(send(11)).rejects.toEqual(refusal("insufficient_balance"));
  const waiting = await send(3);
  await expect(cancel(waiting, await world.join("Bob"))).rejects.toEqual(refusal("not_found"));
  await cancel(waiting);
  const claimed = await send(4);
  const [delivery] = await claim();
  await expect(cancel(claimed)).rejects.toEqual(refusal("delivery_closed"));
  expect(await cows()).toBe(6);
  await report(delivery, "failed");
  expect(await cows()).toBe(10);
});

test("whatever staff decide of an uncertain item, the site holds no second copy", async () => {
  const { world, alice, cows, send, claim, report, bring, decideFor, decide } = await setUp();
  const [delivered, cancelled, retried] = [await send(1), await send(2), await send(3)];
  const claims = await claim();
  await expect(decideFor(delivered, "cancel")).rejects.toEqual(refusal("delivery_closed"));
  for (const one of claims) await report(one, "uncertain");
  await expect(decideFor(cancelled, "cancel", world.asPlayer(alice))).rejects.toEqual(
    refusal("forbidden"),
  );
  await decideFor(delivered, "delivered");
  await decideFor(cancelled, "cancel");
  await decideFor(retried, "retry");
  await expect(decideFor(retried, "retry")).rejects.toEqual(refusal("delivery_closed"));
  expect(await claim()).toMatchObject([{ item: { amount: 3 } }]);

  expect(await bring(delivered, 1)).toEqual({ credited: 1, held: 0 });
  expect(await bring(cancelled, 2)).toEqual({ credited: 0, held: 2 });
  expect(await bring(retried, 3)).toEqual({ credited: 0, held: 3 });
  expect(await cows()).toBe(7);

  const [three, two] = (await undecidedDeposits(world.db)).rows;
  await decide(three.id, "dismiss");
  await decide(two.id, "credit");
  await expect(decide(two.id, "credit")).rejects.toEqual(refusal("already_settled"));
  expect(await cows()).toBe(9);
  expect(await countUndecided(world.db, world.now())).toEqual({ deliveries: 0, deposits: 0 });
  expect(await checkLedger(world.db)).toMatchObject({ ok: true });
});

test("a typed name tells nothing, lapses, and is limited by name and by address", async () => {
  const { world, claim } = await setUp();
  const links = () => claim({ kinds: ["sign_in"] });
  const offline = await world.join("Notch", {}, "b50ad385-829d-3141-a216-7e7d7539ba7f");
  for (const name of ["Nobody", "Notch", " alice "])
    expect(await requestSignIn(world, "first", name)).toBeUndefined();
  expect(await claim({ kinds: ["sign_in"], players: [offline] })).toEqual([]);
  world.advance(121_000);
  expect(await links()).toEqual([]);

  await requestSignIn(world, "second", "Alice");
  expect(await links()).toMatchObject([{ kind: "sign_in", text: "" }]);
  const asks = async (count, ask) => {
    const results = [];
    for (let n = 0; n < count; n++) results.push(await ask(n).catch((error) => error.code));
    return results.filter((result) => result !== "rate_limited").length;
  };
  expect(await asks(5, (n) => requestSignIn(world, `address ${n}`, n % 2 ? "BOB" : "bob"))).toBe(3);
  expect(await asks(12, (n) => requestSignIn(world, "third", `Name${n}`))).toBe(10);
  await expect(requestSignIn(world, "fourth", "a b")).rejects.toEqual(refusal("invalid_input"));
});

test("a command that a server could only run with an unsafe name goes to staff", async () => {
  const { world, claim } = await setUp();
  const players = [await world.join("+Bedrock"), await world.join("@a")];
  const rewards = players.map((player) => ({ player, kind: "command", text: "give %player% tnt" }));
  await jobTurn(world, (turn) => queueDeliveries(turn, rewards));
  expect(await claim({ players })).toMatchObject([{ text: "give +Bedrock tnt" }]);
  expect((await undecidedDeliveries(world.db, world.now())).rows).toMatchObject([
    { player: { name: "@a" }, state: "failed", reason: "unsafe_name" },
  ]);
});
