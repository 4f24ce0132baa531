import { expect, test } from "vitest";
import { liveCatalog } from "@/lib/content/config/versions";
import { lockDelivery } from "@/lib/core/deliveries/store";
import { jobTurn } from "@/lib/core/ledger/command";
import { cancelOrder } from "@/lib/features/market/close-offer";
import { completeDelivery } from "@/lib/link/game-commands/delivery-moves";
import { moveMoney } from "@/lib/link/game-commands/move-money";
import { cancelDelivery, sendToGame } from "@/lib/link/game-commands/send-to-game";
import { act, COW, fill, logOf, order, sell, stack } from "@/test/economy";
import { createWorld } from "@/test/world";
import { logCsv } from "./log-csv";

test("what passes through escrow is lost once, and what comes back from it is no gain", async () => {
  const world = await createWorld({ settings: "money: { economy: { plugin: ESSENTIALSX } }\n" });
  const alice = await world.join("Alice", { [COW]: 5, money: 900, dust: 30 });
  const bob = await world.join("Bob", { [COW]: 1, dust: 100 });
  const arrive = (id) =>
    jobTurn(world, async (turn) => completeDelivery(turn, await lockDelivery(turn, id)));
  const send = async () => (await act(world, sendToGame, alice, stack(COW))).deliveries[0];

  await arrive(await send());
  await act(world, cancelDelivery, alice, { id: await send() });
  await arrive((await act(world, moveMoney, alice, { kind: "cash_out", amount: 400 })).id);
  await sell(world, alice, bob, COW, 10);
  const { id } = await order(world, alice, COW, 10, 3);
  await fill(world, bob, COW, 10);
  await act(world, cancelOrder, alice, { id });

  const history = (await logOf(world, { player: alice, kind: "all" })).toReversed().slice(3);
  const lines = history.map(({ kind, parties }) => {
    const own = parties.find(({ player }) => player.uuid === alice);
    const flows = ["gave", "got", "setAside", "released"].flatMap((flow) =>
      own[flow].map(({ amount, asset }) => `${flow} ${amount} ${asset}`),
    );
    return `${kind}: ${flows.join(", ")}`;
  });
  expect(lines).toEqual([
    `dispatch: setAside 1 ${COW}`,
    `withdrawal: gave 1 ${COW}`,
    `dispatch: setAside 1 ${COW}`,
    `return: released 1 ${COW}`,
    "dispatch: setAside 400 money",
    "cash_out: gave 400 money",
    `listing: setAside 1 ${COW}`,
    `sale: gave 1 ${COW}, got 10 dust`,
    "order: setAside 30 dust",
    `fill: gave 10 dust, got 1 ${COW}`,
    "return: released 20 dust",
  ]);

  let csv = "";
  for await (const piece of logCsv(world.db, await liveCatalog(world.db), { kind: "listing" }))
    csv += piece;
  expect(csv).toMatch(new RegExp(`"${alice}","","",.*"1 ${COW}","",,,,,\r\n$`));
});
