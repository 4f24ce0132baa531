import { and, desc, eq, gt, inArray } from "drizzle-orm";
import { expect } from "vitest";
import { assets, balances, operations } from "@/lib/core/ledger/tables";
import { finishDueTrades } from "@/lib/features/trades/finish-trades";
import { seededRandom } from "@/lib/platform/base/random";
import { liveHubOf } from "@/test/world";
import { EXTEND_SECONDS } from "./auction-model";
import { commandsFor } from "./commands";
import { DeliveryModel } from "./delivery-model";

const PLAYERS = 6;
const COMPARED_EVERY = 50;
const MINUTE_MS = 60_000;
const ECONOMY = "money: { economy: { plugin: ESSENTIALSX, min_amount: 1, max_per_day: 0 } }\n";
const AUCTIONS = `market: { auctions: { extend_seconds: ${EXTEND_SECONDS} } }\n`;
const WITHOUT_KEY = ["kills", "giveaway", "expire", "closeAuctions", "claim", "acknowledge"];

const uuidOf = (index) => `00000000-0000-4000-8000-${String(index + 1).padStart(12, "0")}`;

const outcomeOf = (attempt) =>
  attempt.then(
    (answer) => ({ answer }),
    (error) => (error.name === "Refusal" ? { code: error.code } : Promise.reject(error)),
  );

async function escrowOf({ db }, player) {
  const rows = await db
    .select({ asset: assets.name, amount: balances.amount })
    .from(balances)
    .innerJoin(assets, eq(assets.id, balances.assetId))
    .where(and(eq(balances.player, player), eq(balances.place, "escrow"), gt(balances.amount, 0)));
  return Object.fromEntries(rows.map(({ asset, amount }) => [asset, amount]));
}

/**
 * Plays seeded commands against a new world with the default config and against the model, and
 * fails where they first differ. `tally` counts each command's successes and refusals. After `steps`,
 * it plays on for as long as `goesOn` says so.
 */
export async function simulate(world, { steps, seed = "simulation", goesOn = () => false }) {
  const random = seededRandom(seed);
  await world.publish({}, ECONOMY + AUCTIONS);
  const site = { ...world, live: await liveHubOf(world.db) };
  const players = Array.from({ length: PLAYERS }, (_, index) => uuidOf(index));
  for (const [index, uuid] of players.entries()) await world.join(`Player${index}`, {}, uuid);
  const model = new DeliveryModel(players, () => world.now().getTime());
  const commands = commandsFor(model, players, random);
  const urn = Object.entries(commands).flatMap(([name, [weight]]) => Array(weight).fill(name));
  const tally = {};
  const replayable = [];

  function count(name, code) {
    tally[name] ??= { ok: 0, refused: 0 };
    tally[name][code ? "refused" : "ok"]++;
  }

  async function play(index) {
    const name = urn[random(urn.length)];
    const [, , makeInput] = commands[name];
    const someone = players[random(PLAYERS)];
    const made = makeInput(someone);
    if (!made) return play(index);
    const { by = someone, ...input } = made;
    if (name === "closeAuctions" && model.counts.won > 12 * model.counts.frozenAtEnd) {
      const due = model.auctions.find(({ until, bids }) => until <= model.now() && bids[0]);
      if (due) await freeze(index, due.bids[0].player);
    }
    return run(index, name, by, input);
  }

  /** Left to chance, a freeze would hardly ever come just before a swap or an auction's end. */
  const freeze = (index, player) => run(index, "freeze", player, { frozen: true, reason: "Scam" });

  async function run(index, name, player, input) {
    const [, command] = commands[name];
    const [reasons, apply] = model[name](player, input);
    const expected = Object.keys(reasons).filter((code) => reasons[code]);
    const caller = world.asServer();
    const { answer, code } = await outcomeOf(command(site, caller, player, input));

    const where = `step ${index}: ${name} ${JSON.stringify(input)}`;
    expect(expected.length > 0 ? expected : ["ok"], where).toContain(code ?? "ok");
    count(name, code);
    if (code) return;
    apply(answer);
    if (!WITHOUT_KEY.includes(name)) {
      replayable.push({ command, caller, player, input, answer });
    }
  }

  /**
   * Repeats an earlier request, which must get its first answer again. Sometimes another player
   * sends it, and the reused key must then be refused.
   */
  async function replay() {
    const { command, caller, player, input, answer } = replayable[random(replayable.length)];
    const isReused = random(4) === 0 && !("reason" in input);
    const sender = isReused ? players.find((other) => other !== player) : player;
    const outcome = await outcomeOf(command(world, caller, sender, input));
    expect(outcome).toEqual(isReused ? { code: "idempotency_key_reused" } : { answer });
    count("replay", outcome.code);
  }

  /**
   * Finishes the confirmed trades. On a real site too, their three seconds pass before much else
   * happens.
   */
  async function endCountdowns(index) {
    const trade = model.activeTrades().find(({ swapAt }) => swapAt < Infinity);
    if (!trade) return;
    if (model.counts.swaps > 8 * model.counts.failedSwaps) await freeze(index, trade.pair[0]);
    world.advance(3000);
    await finishDueTrades(world);
    model.finishTrades();
  }

  async function nameDeals() {
    const deals = model.unnamedDeals.splice(0);
    if (deals.length === 0) return;
    const latest = await world.db
      .select({ id: operations.id })
      .from(operations)
      .where(inArray(operations.kind, ["sale", "fill", "trade", "auction_sale"]))
      .orderBy(desc(operations.id))
      .limit(deals.length);
    model.deals.push(...deals.map((deal) => ({ ...deal, id: latest.pop().id })));
  }

  async function compare(index) {
    for (const player of players) {
      expect(await world.vault(player), `vault at step ${index}`).toEqual(model.vaults[player]);
      expect(await escrowOf(world, player), `escrow at step ${index}`).toEqual(
        model.escrow(player),
      );
      expect(await world.binder(player), `binder at step ${index}`).toEqual(model.binder(player));
    }
  }

  let index = 1;
  for (; index <= steps || goesOn({ model, tally, index }); index++) {
    // Enough time passes between commands for offers to expire, and for no rate limit to apply.
    world.advance(MINUTE_MS * (1 + random(40)));
    await (replayable.length > 0 && random(20) === 0 ? replay() : play(index));
    await endCountdowns(index);
    await nameDeals();
    if (index % COMPARED_EVERY === 0) await compare(index);
  }
  await compare(index);
  return { players, model, tally };
}
