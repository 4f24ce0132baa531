import { expect, test } from "vitest";
import { liveCatalog } from "@/lib/content/config/versions";
import { grantAsset } from "@/lib/link/game-commands/grant-asset";
import { COW } from "@/test/economy";
import { createWorld } from "@/test/world";
import { searchLog } from "./log";
import { logCsv } from "./log-csv";
import { recordReportedTrades } from "./reported-trades";
import { searchStaffLog } from "./staff-log";

test("reported trades are set among operations, filtered and exported", async () => {
  const world = await createWorld();
  const catalog = await liveCatalog(world.db);
  const alice = await world.join("Alice");
  const day = (number) => `2030-01-0${number}T12:00:00Z`;
  for (const number of [2, 5]) {
    world.setClock(day(number));
    await grantAsset(world, world.asServer(), alice, { asset: COW, amount: 1 });
  }
  const trade = (number, more) => ({
    ...{ id: `t${number}`, at: day(number), player: "alice", other: "Stranger" },
    ...{ gave: "2x nature_cow, 1x unheard_of", got: "", ...more },
  });
  const report = (trades, actor = world.server) => recordReportedTrades(world, actor, { trades });
  const trades = [
    trade(6),
    trade(1),
    trade(4, { player: "=Eve", gave: "1x nature_cowl" }),
    trade(3),
  ];
  expect(await report(trades)).toEqual({ added: 4 });
  expect(await report([...trades, trade(6)])).toEqual({ added: 0 });
  await expect(report([trade(7)], { kind: "player", id: alice })).rejects.toThrow();
  await expect(report([trade(7, { got: "a\0" })])).rejects.toThrow("one line of text");
  expect(await world.vault(alice)).toEqual({ [COW]: 2 });

  async function days(query, pageSize = 2) {
    const found = [];
    for (let cursor = ""; cursor !== null;) {
      const { rows, next } = await searchStaffLog(world.db, catalog, query, cursor, pageSize);
      found.push(...rows.map(({ at }) => at.getUTCDate()));
      cursor = next;
    }
    return found;
  }
  for (const size of [1, 2, 50]) expect(await days({}, size)).toEqual([6, 5, 4, 3, 2, 1]);
  expect(await days({ player: alice })).toEqual([6, 5, 3, 2, 1]);
  expect(await days({ player: "stranger", with: "=eve" })).toEqual([4]);
  expect(await days({ player: " ALICE " })).toEqual([6, 5, 3, 2, 1]);
  expect(await days({ player: "lic" })).toEqual([6, 5, 3, 2, 1]);
  expect(await days({ player: "nobody" })).toEqual([]);
  expect((await searchLog(world.db, catalog, { player: "lic", kind: "all" })).rows).toEqual([]);
  expect(await days({ item: COW, kind: "trade" })).toEqual([6, 3, 1]);
  expect(await days({ item: "unheard_of", from: "2030-01-02", until: "2030-01-05" })).toEqual([3]);
  expect(await days({ kind: "grant" })).toEqual([5, 2]);

  let csv = "";
  for await (const piece of logCsv(world.db, catalog, {})) csv += piece;
  expect(csv).toContain(
    `,"2030-01-04T12:00:00.000Z","reported","'=Eve",,"1x nature_cowl","","Stranger"`,
  );
});
