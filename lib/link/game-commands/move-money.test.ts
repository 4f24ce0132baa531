import { expect, test } from "vitest";
import { claimDeliveries } from "@/lib/core/deliveries/claim";
import { updatePlayer } from "@/lib/core/players/lock-players";
import { DAY_MS } from "@/lib/platform/base/time";
import { createWorld, liveHubOf, refusal } from "@/test/world";
import { checkLedger } from "./check-ledger";
import { moveMoney } from "./move-money";
import { cancelDelivery } from "./send-to-game";

const economy = (more) => `money: { economy: { plugin: ESSENTIALSX, ${more} } }\n`;

test("limits hold, and a request that waits can be cancelled", async () => {
  const world = await createWorld({ settings: economy("max_amount: 50, max_per_day: 60") });
  const [alice, bob] = [await world.join("Alice", { money: 3000 }), await world.join("Bob")];
  const ask = (kind, amount, by = world.asPlayer(alice)) =>
    moveMoney(world, by, alice, { kind, amount });
  const refuses = (asked, code) => expect(asked).rejects.toEqual(refusal(code));
  const cancel = ({ id }) => cancelDelivery(world, world.asPlayer(alice), alice, { id });
  const site = { ...world, live: await liveHubOf(world.db) };
  const claim = async () =>
    (await claimDeliveries(site, world.server, { players: [alice], kinds: ["top_up"] })).deliveries;

  await refuses(ask("top_up", 100, world.asPlayer(bob)), "forbidden");
  await refuses(ask("top_up", 100.5), "invalid_input");
  for (const amount of [99, 5001]) await refuses(ask("top_up", amount), "amount_out_of_range");
  await refuses(ask("cash_out", 3001), "insufficient_balance");

  const twice = world.asPlayer(alice);
  const [out] = await Promise.all([ask("cash_out", 3000, twice), ask("cash_out", 3000, twice)]);
  expect(await world.vault(alice)).toEqual({});
  expect(await checkLedger(world.db)).toMatchObject({ ok: true });
  await ask("top_up", 5000);
  await refuses(ask("top_up", 1001), "daily_limit_reached");
  world.advance(DAY_MS);
  await ask("top_up", 5000);
  await refuses(ask("top_up", 100), "too_many_payments");
  await cancel(out);
  await refuses(cancel(out), "delivery_closed");
  expect(await world.vault(alice)).toEqual({ money: 3000 });

  await updatePlayer(world.db, alice, { frozen: true });
  await refuses(ask("cash_out", 100), "account_frozen");
  expect(await claim()).toEqual([]);
  await updatePlayer(world.db, alice, { frozen: false });
  await world.publish({}, economy("top_up: false"));
  await refuses(ask("top_up", 100), "economy_disabled");
  expect(await claim()).toMatchObject([{ text: "" }, { text: "" }]);

  for (const wrong of [
    economy("min_amount: 2, max_amount: 1"),
    economy("other: { take: 'pay %player%' }"),
    "money: { economy: { plugin: OTHER } }",
    "chat_titles: { wear: 'suffix %player% %title%' }",
    "chat_titles: { remove: 'suffix clear' }",
  ])
    await refuses(world.publish({}, wrong), "invalid_config");
});
