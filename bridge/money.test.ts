import { expect, test } from "vitest";
import { decideDelivery } from "@/lib/admin/moderation/decide-deliveries";
import { MONEY_KINDS } from "@/lib/contracts/protocol/money";
import { lastSetback, undecidedDeliveries } from "@/lib/core/deliveries/queries";
import { moveMoney } from "@/lib/link/game-commands/move-money";
import { OPERATOR } from "@/lib/platform/base/actor";
import { createLink, until } from "@/test/bridge";
import { refusal } from "@/test/world";
import { readSums } from "./game/sums";

async function createBank({ economy = { plugin: "ESSENTIALSX" }, plugins, bridge } = {}) {
  const link = await createLink({
    settings: `money: ${JSON.stringify({ economy })}\n`,
    game: { flavour: "paper", essentials: true, plugins },
    bridge: { economy: true, ...bridge },
  });
  const { world, game } = link;
  const alice = await link.join("Alice99");
  const { uuid } = alice;
  const ask = (kind, amount) => moveMoney(world, world.asPlayer(uuid), uuid, { kind, amount });
  const bank = {
    ...{ link, game, alice, ask },
    pocket: (cents) => game.economy.balances.set(uuid, cents),
    /** The player's cents: `[in the game, on the site]`. */
    sums: async () => [game.economy.balanceOf(uuid), (await world.vault(uuid)).money ?? 0],
    payments: () => game.pluginCalls.filter((call) => / (take|give) /.test(call)),
    decide: (id, decision) =>
      decideDelivery(
        world,
        { actor: OPERATOR, idempotencyKey: crypto.randomUUID() },
        { id, decision, reason: "Read the log" },
      ),
    async moves(kind, amount, state) {
      const { id } = await ask(kind, amount);
      await until(async () => expect((await link.states(alice)).at(-1)).toBe(state));
      return id;
    },
  };
  return bank;
}

test("a player tops up and cashes out through EssentialsX, and never overdraws", async () => {
  const { link, game, alice, ask, pocket, moves, sums, payments } = await createBank();
  pocket(200_000);
  await moves("top_up", 123_450, "done");
  expect(await sums()).toEqual([76_550, 123_450]);
  await moves("top_up", 76_551, "failed insufficient_funds");

  Object.assign(game.economy, { language: "fr", numberLocale: "de-DE", maxCents: 190_000 });
  await moves("cash_out", 100_000, "done");
  await moves("cash_out", 20_000, "failed refused");
  expect(await sums()).toEqual([176_550, 23_450]);
  expect(payments()).toEqual(
    ["take 1234.50", "give 1000", "give 200"].map(
      (words) => `essentials:eco ${words.replace(" ", ` ${alice.uuid} `)}`,
    ),
  );

  // A crash of the world undoes no move. A bridge without --economy leaves a top-up pending.
  await link.stop();
  await game.crash();
  await game.start();
  await link.start({ economy: false });
  game.join(alice.name);
  await ask("top_up", 100);
  await link.queue(alice, "command", "say after");
  await until(async () => expect((await link.states(alice)).slice(4)).toEqual(["pending", "done"]));
  await link.isQuiet();
});

test("a vanished player tops up and cashes out, and never overdraws", async () => {
  const { link, game, pocket, moves, sums } = await createBank();
  pocket(10_000);
  await game.run("vanish Alice99 on");
  await moves("top_up", 4000, "done");
  await moves("top_up", 6001, "failed insufficient_funds");
  game.economy.maxCents = 7000;
  await moves("cash_out", 1000, "done");
  await moves("cash_out", 1000, "failed refused");
  expect(await sums()).toEqual([7000, 3000]);
  await link.isQuiet();
});

test("what is not confirmed goes to staff, and is never run again", async () => {
  const { link, game, alice, ask, pocket, moves, decide, sums, payments } = await createBank();
  pocket(10_000);
  game.faults.once("drop-reply", /eco take/);
  const taken = await moves("top_up", 4000, "uncertain interrupted");
  expect(await sums()).toEqual([6000, 0]);
  await expect(decide(taken, "retry")).rejects.toEqual(refusal("never_retried"));
  await decide(taken, "delivered");
  await expect(decide(taken, "delivered")).rejects.toEqual(refusal("delivery_closed"));

  game.faults.once("drop-request", /eco give/);
  const unpaid = await moves("cash_out", 1000, "uncertain interrupted");
  expect(await sums()).toEqual([6000, 3000]);
  await decide(unpaid, "cancel");

  // The player pays a friend after the bridge reads the balance, but before the debit. The first
  // time, the plugin overdraws. The second time it refuses, yet the balance has fallen by exactly
  // the amount of the top-up.
  for (const minCents of [-1_000_000, 0]) {
    pocket(6000);
    game.economy.minCents = minCents;
    game.faults.once({ before: () => pocket(0) }, /eco take/);
    await decide(await moves("top_up", 6000, "uncertain unconfirmed"), "cancel");
  }

  pocket(6000);
  const killed = new Promise((done) =>
    game.faults.once({ after: () => done(link.kill()) }, /eco take/),
  );
  const { id } = await ask("top_up", 500);
  await killed;
  await link.start();
  await until(async () => expect((await link.states(alice)).at(-1)).toBe("uncertain interrupted"));
  await decide(id, "delivered");

  // A lost reply to the balance command, or a lost answer from the site, leaves nothing uncertain.
  game.faults.once("drop-reply", /balance/);
  link.api.failOnce("drop-answer", /outcomes/);
  await ask("top_up", 100);
  await until(async () => (await link.hurry(), expect(await sums()).toEqual([5400, 4600])));
  expect(payments()).toHaveLength(5);
  await link.isQuiet();
});

test("another plugin must be allowed, answer at once, and do what it says", async () => {
  const plugin = { cents: 5000, mood: "honest" };
  function coins(args) {
    const [verb, , amount] = args.split(" ");
    if (plugin.mood === "mute") return "";
    if (verb === "see") return `Alice99 has ${plugin.cents / 100} coins`;
    if (plugin.mood !== "vetoed") plugin.cents -= amount * 100;
    return plugin.mood === "late" ? "" : `§aRemoved ${amount} coins`;
  }
  const other = {
    ...{ balance: "coins see %player%", take: "coins take %player% %amount%", taken: "removed" },
    ...{ give: "coins give %player% %amount%", given: "added" },
  };
  const { link, moves, sums, payments } = await createBank({
    economy: { plugin: "OTHER", other },
    plugins: { coins },
    bridge: { allowCommand: ["coins see", "coins take"] },
  });
  await moves("top_up", 1000, "done");
  await moves("cash_out", 1000, "failed not_allowed");
  plugin.mood = "mute";
  await moves("top_up", 100, "failed refused");
  for (plugin.mood of ["vetoed", "late"]) await moves("top_up", 200, "uncertain unconfirmed");
  expect((await sums())[1]).toBe(1000);
  expect(payments()).toHaveLength(3);
  const { rows } = await undecidedDeliveries(link.world.db, link.world.now());
  expect(rows.map(({ detail }) => detail)).toEqual([
    '40.00 → 38.00: ""',
    '40.00 → 40.00: "Removed 2 coins"',
  ]);
});

test("a balance is read as the plugin spells it, and never guessed", async () => {
  const plugin = { coins: 12_500 };
  function coins(args) {
    const [verb, , amount] = args.split(" ");
    if (verb === "see") return `Balance: ${plugin.print(plugin.coins)} €`;
    plugin.coins += verb === "give" ? Number(amount) : -amount;
    return "Done";
  }
  const other = {
    ...{ balance: "coins see %player%", take: "coins take %player% %amount%", taken: "done" },
    ...{ give: "coins give %player% %amount%", given: "done" },
  };
  const { link, moves, payments } = await createBank({
    economy: { plugin: "OTHER", other },
    plugins: { coins },
    bridge: { allowCommand: ["coins"] },
  });
  const lastDetail = async () => (await lastSetback(link.world.db, MONEY_KINDS)).detail;
  plugin.print = (coins) => `${coins.toLocaleString("fr").replace(/\s/, " ")},00`;
  await moves("top_up", 300_000, "done");
  await moves("cash_out", 100_000, "done");

  plugin.print = (coins) => coins.toLocaleString("de");
  await moves("top_up", 10_000, "failed refused");
  expect(await lastDetail()).toMatch(/two ways.*"Balance: 10.500 €".*--decimal-mark/);
  plugin.print = (coins) => (coins < 1000 ? coins : `${(coins / 1000).toFixed(1)}k`);
  await moves("cash_out", 10_000, "failed refused");
  expect(await lastDetail()).toContain("shortened");
  expect(payments()).toHaveLength(2);

  plugin.coins = 950;
  await moves("cash_out", 10_000, "uncertain unconfirmed");
  expect(await lastDetail()).toBe('950.00 → "Balance: 1.1k €": "Done"');
});

test("neither a player's name nor a crash passes for the plugin's word", async () => {
  const plugin = { cents: 5000, moves: 0, says: "" };
  function coins(args) {
    if (args.startsWith("see")) return `Balance: ${plugin.cents / 100}`;
    plugin.cents += plugin.moves;
    return plugin.says;
  }
  const other = {
    ...{ balance: "coins see %uuid%", take: "coins take %uuid% %amount%", taken: "lice" },
    ...{ give: "coins give %uuid% %amount%", given: "added" },
  };
  const { moves, decide, sums } = await createBank({
    economy: { plugin: "OTHER", other },
    plugins: { coins },
    bridge: { allowCommand: ["coins"] },
  });
  const answers = [
    ["top_up", -1000, "Alice99 paid a slice", "done"],
    // The plugin refuses, because the player spent the same amount at that instant.
    ["top_up", -1000, "Alice99 is too poor", "uncertain unconfirmed"],
    ["cash_out", 1000, "Added 10 to ~Al<--[HERE]", "uncertain unconfirmed"],
    ["cash_out", 0, "An internal error occurred", "uncertain unconfirmed"],
    ["cash_out", 0, "Unknown or incomplete command", "failed refused"],
  ];
  for (const [kind, cents, says, state] of answers) {
    Object.assign(plugin, { moves: cents, says });
    const id = await moves(kind, 1000, state);
    if (state.startsWith("uncertain")) await decide(id, "cancel");
  }
  expect((await sums())[1]).toBe(1000);
});

test.each([
  ["§aBalance of Bob§a:§c $1,234,567.89\n", [123_456_789]],
  ["Kontostand von Bob: 1.234,50€", [123_450]],
  ["Solde de Bob : $1\u202f234,50", [123_450]],
  ["Balance: CHF 1'234.5", [123_450]],
  ["Balance: ₹12,34,567", [123_456_700]],
  ["Balance of Jean-Luc: $5", [500]],
  ["Balance of §x§1§2§3§4§5§6Bob: -$10,000", [-1_000_000]],
  ["$5 au fost luati de pe contul lui Bob2. Balanta noua: $0.", [500, 200, 0]],
  ["Error: Player not found.", []],
])("%j holds %j", (reply, sums) => expect(readSums(reply)).toEqual(sums));
