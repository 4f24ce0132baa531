import { sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { settle } from "@/lib/core/progression/settle";
import { openPacks } from "@/lib/features/packs/open-packs";
import { checkLedger } from "@/lib/link/game-commands/check-ledger";
import { grantAsset } from "@/lib/link/game-commands/grant-asset";
import { OPERATOR } from "@/lib/platform/base/actor";
import { SMALL_TEXTS } from "@/test/configs";
import { onTwoInstances } from "@/test/outcomes";
import { createWorld, describeOnPostgres, ENGINES, refusal } from "@/test/world";
import { jobTurn } from "./command";
import { source, toEntries, vaultOf } from "./rules";
import { operations } from "./tables";

const [PACK, COW] = ["pack:nature_pack", "card:nature_cow"];
const GRANTS = source("grants");
const SOUND = { ok: true, faults: [] };

function move(world, from, to, asset, amount) {
  const player = from.player ?? to.player;
  const operation = {
    kind: "grant",
    actor: OPERATOR,
    player,
    moves: [{ from, to, asset, amount }],
  };
  return jobTurn(world, (turn) => settle(turn, [operation]));
}

const grant = (world, player, asset, amount) =>
  grantAsset(world, world.asServer(), player, { asset, amount });

const open = (world, player, input) => openPacks(world, world.asPlayer(player), player, input);

const failureOf = (world, statement) =>
  world.db.execute(sql.raw(statement)).then(
    () => "none",
    (error) => error.cause.message,
  );

const total = (amounts) => Object.values(amounts).reduce((a, b) => a + b, 0);

test.each([-1, 0.5, NaN, Infinity, 2 ** 53])("%d cannot be moved", (amount) => {
  expect(() => toEntries([{ from: GRANTS, to: vaultOf("a"), asset: "dust", amount }])).toThrow();
});

describe.each(ENGINES)("on %s", (engine) => {
  test("a balance stays between zero and what a number holds exactly", async () => {
    const world = await createWorld({ engine });
    const vault = vaultOf(await world.join("Alice", { dust: 10 }));
    const tooLittle = refusal("insufficient_balance");

    await expect(move(world, vault, GRANTS, "dust", 11)).rejects.toEqual(tooLittle);
    await expect(move(world, vault, GRANTS, "money", 1)).rejects.toEqual(tooLittle);
    await expect(move(world, { ...vault, place: "escrow" }, vault, "dust", 1)).rejects.toEqual(
      tooLittle,
    );
    await move(world, vault, GRANTS, "dust", 10);
    await move(world, GRANTS, vault, "money", 1e15);
    await expect(move(world, GRANTS, vault, "money", 1)).rejects.toEqual(
      refusal("balance_too_large"),
    );

    expect(await world.vault(vault.player)).toEqual({ money: 1e15 });
    expect(await checkLedger(world.db)).toEqual(SOUND);
  });

  test("history cannot be rewritten", async () => {
    const world = await createWorld({ engine });
    await world.join("Alice", { dust: 10 });
    const changes = {
      ledger_entries: "amount = 0",
      ledger_operations: "actor = ''",
      config_versions: "note = ''",
    };
    for (const [table, change] of Object.entries(changes)) {
      const rewrites = [
        `update ${table} set ${change}`,
        `delete from ${table}`,
        `truncate ${table} cascade`,
      ];
      for (const rewrite of rewrites)
        expect(await failureOf(world, rewrite)).toContain("append-only");
    }
  });
});

test("the database itself refuses a negative balance and an ownerless vault entry", async () => {
  const world = await createWorld();
  await world.join("Alice", { dust: 10 });
  const ownerless = `insert into ledger_entries (operation_id, line, place, asset_id, amount)
    values (1, 9, 'vault', 1, 1)`;
  expect(await failureOf(world, "update balances set amount = -1")).toContain(
    "balances_not_negative",
  );
  expect(await failureOf(world, ownerless)).toContain("ledger_entries_custody");
});

test.each([
  ["update balances set amount = 3", `holds 3 ${COW}, but its entries add up to 2`],
  ["delete from balances", "holds 0"],
  [
    `insert into balances (player, place, asset_id, amount)
     select player, 'escrow', asset_id, 1 from balances`,
    "The escrow",
  ],
  [
    `insert into ledger_entries (operation_id, line, place, asset_id, amount)
     select operation_id, 9, 'grants', asset_id, 1 from ledger_entries limit 1`,
    "does not balance",
  ],
  ["delete from discoveries", "not in their binder"],
])("the check notices tampering (%#)", async (tampering, fault) => {
  const world = await createWorld();
  await world.join("Alice", { [COW]: 2 });
  await world.db.execute(sql.raw(tampering));
  expect(await checkLedger(world.db)).toEqual({
    ok: false,
    faults: expect.arrayContaining([expect.stringContaining(fault)]),
  });
});

test.each(["ledger_entries", "balances", "discoveries", "idempotency_keys"])(
  "an opening that fails while writing to %s changes nothing",
  async (table) => {
    const world = await createWorld();
    const alice = await world.join("Alice", { [PACK]: 1 });
    await world.db.execute(
      sql.raw(`alter table ${table} add constraint broken check (false) not valid`),
    );

    await expect(open(world, alice, { asset: PACK })).rejects.toMatchObject({
      cause: { message: expect.stringContaining("broken") },
    });

    expect(await world.vault(alice)).toEqual({ [PACK]: 1 });
    expect(await world.binder(alice)).toEqual({});
    expect(await world.db.$count(operations)).toBe(1);
  },
);

describe("owned copies", () => {
  test("count the vault, escrow and the game, never below 0, and discovery stays", async () => {
    const world = await createWorld();
    const alice = vaultOf(await world.join("Alice", { [COW]: 3 }));
    const bob = vaultOf(await world.join("Bob"));
    const owned = async ({ player }) => (await world.binder(player)).nature_cow.owned;

    await move(world, alice, { ...alice, place: "escrow" }, COW, 1);
    await move(world, alice, { ...alice, place: "game" }, COW, 1);
    expect(await owned(alice)).toBe(3);

    await move(world, { ...bob, place: "game" }, bob, COW, 1);
    expect(await owned(bob)).toBe(1);
    await move(world, bob, alice, COW, 1);
    expect([await owned(alice), await owned(bob)]).toEqual([4, 0]);
  });

  test("a holo has its own counter and discovers the card", async () => {
    const world = await createWorld();
    const alice = await world.join("Alice");
    expect(await grant(world, alice, "holo:nature_cow", 2)).toMatchObject({ new: true });
    expect(await world.binder(alice)).toEqual({ nature_cow: { owned: 0, holo: 2 } });
    expect(await grant(world, alice, COW, 1)).toMatchObject({ new: false });
  });

  test("survive the deletion of their card from the config", async () => {
    const world = await createWorld();
    const alice = await world.join("Alice", { [COW]: 2 });
    await world.publish({ cards: SMALL_TEXTS.cards.replace("nature_cow", "nature_bull") });
    await expect(grant(world, alice, COW, 1)).rejects.toEqual(refusal("unknown_asset"));
    await world.publish();
    await grant(world, alice, COW, 1);
    expect(await world.binder(alice)).toEqual({ nature_cow: { owned: 3, holo: 0 } });
  });

  test("only the first copy of a card in an opening is new", async () => {
    const world = await createWorld({
      settings: "holo: { chance: 50 }\ndust: { holo_multiplier: 1 }",
    });
    const alice = await world.join("Alice", { "booster:booster_5": 10, [COW]: 1 });
    const { cards } = await open(world, alice, { asset: "booster:booster_5", count: 10 });
    const ids = cards.map((card) => card.id);
    expect(cards.map((card) => card.new)).toEqual(
      ids.map((id, index) => id !== "nature_cow" && ids.indexOf(id) === index),
    );
    expect(total(await world.vault(alice))).toBe(51);
  });
});

test("a player cannot grant, nor open another's packs, and nor can staff", async () => {
  const world = await createWorld();
  const [alice, bob] = [await world.join("Alice", { [PACK]: 1 }), await world.join("Bob")];
  const staff = { actor: { kind: "account", id: alice, role: "staff" }, idempotencyKey: "key" };
  for (const caller of [world.asPlayer(bob), staff]) {
    const forbidden = refusal("forbidden");
    await expect(grantAsset(world, caller, bob, { asset: "dust", amount: 1 })).rejects.toEqual(
      forbidden,
    );
    await expect(openPacks(world, caller, alice, { asset: PACK })).rejects.toEqual(forbidden);
  }
});

describeOnPostgres("races on two instances", () => {
  test("50 openings of one pack give one card", async () => {
    const world = await createWorld();
    const alice = await world.join("Alice", { [PACK]: 1 });
    const counts = await onTwoInstances(world, 50, (site) => open(site, alice, { asset: PACK }));

    expect(counts).toEqual({ ok: 1, insufficient_balance: 49 });
    expect(await world.vault(alice)).not.toHaveProperty([PACK]);
    expect(total(await world.vault(alice))).toBe(1);
    expect(await checkLedger(world.db)).toEqual(SOUND);
  });

  test("first copies granted at once all arrive, and one is the discovery", async () => {
    const world = await createWorld();
    const alice = await world.join("Alice");
    const answers = [];
    await onTwoInstances(world, 30, async (site) => answers.push(await grant(site, alice, COW, 1)));

    expect(answers.filter((answer) => answer.new)).toHaveLength(1);
    expect(await world.vault(alice)).toEqual({ [COW]: 30 });
    expect(await checkLedger(world.db)).toEqual(SOUND);
  });
});
