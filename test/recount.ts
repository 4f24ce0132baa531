import { liveCatalog } from "@/lib/content/config/versions";
import { rowsOf } from "./backups";

// The dashboard's figures, worked out the slow and obvious way. It uses none of the dashboard's
// code, so it can check that code.

const DAY = 86_400_000;
const shift = (day, count) => new Date(Date.parse(day) + count * DAY).toISOString().slice(0, 10);
const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

function topTen(scores) {
  const sums = new Map();
  for (const [player, score] of scores) sums.set(player, (sums.get(player) ?? 0) + score);
  return [...sums]
    .filter(([, score]) => score > 0)
    .sort(([a, x], [b, y]) => y - x || (a < b ? -1 : 1))
    .slice(0, 10)
    .map(([player, score]) => ({ player, score }));
}

/** `sightings` lists every `[player, date]` at which the test had a player do something. */
export async function recount(world, sightings, period) {
  const catalog = await liveCatalog(world.db);
  const calendar = new Intl.DateTimeFormat("sv", { timeZone: catalog.settings.timezone });
  const dated = async (columns, from) =>
    (
      await rowsOf(world.db, `select ${columns}, extract(epoch from created_at) as at from ${from}`)
    ).map((row) => ({ ...row, day: calendar.format(row.at * 1000) }));
  const entries = await dated(
    "kind, ledger_entries.player, name as asset, amount::float8",
    `ledger_entries join ledger_operations on ledger_operations.id = operation_id
      join assets on assets.id = asset_id where ledger_entries.player is not null`,
  );
  const sales = await dated("asset_id, currency, unit_price", "sales where not reversed");
  const players = await dated("uuid", "players");
  const seen = sightings.map(([player, date]) => ({ player, day: calendar.format(date) }));

  const today = calendar.format(world.now());
  const days = Array.from({ length: period }, (_, index) => shift(today, index + 1 - period));
  const within = (rows, last, length) => {
    const first = shift(last, 1 - length);
    return rows.filter(({ day }) => day >= first && day <= last);
  };
  const active = (...span) => [...new Set(within(seen, ...span).map(({ player }) => player))];
  const newcomers = (...span) =>
    within(players, ...span)
      .filter(({ uuid, day }) => active(day, 1).includes(uuid))
      .map(({ uuid }) => uuid);
  const counted = (count) => ({
    values: days.map((day) => count(day, 1)),
    current: count(today, period),
    previous: count(shift(today, -period), period),
  });
  const level = (at) => ({
    values: days.map(at),
    current: at(today),
    previous: at(shift(today, -period)),
  });
  const returning = (cohortOf) =>
    level((day) => {
      const [cohort, back] = [cohortOf(shift(day, -7), 7), active(day, 7)];
      return cohort.length
        ? cohort.filter((one) => back.includes(one)).length / cohort.length
        : null;
    });
  const stock = (counts) =>
    level((last) =>
      total(entries.filter(({ asset, day }) => day <= last && counts(asset)).map((e) => e.amount)),
    );
  const rarityOf = (asset) => catalog.cards.get(/^(?:card|holo):(.*)/.exec(asset)?.[1])?.rarity;
  const openings = entries.filter(({ kind, amount }) => kind === "opening" && amount < 0);

  function prices(currency) {
    let index = null;
    const values = days.map((day) => {
      const changes = [...new Set(sales.map((sale) => sale.asset_id))].flatMap((id) => {
        const own = sales.filter((sale) => sale.asset_id === id && sale.currency === currency);
        const priceIn = (last) => median(within(own, last, 7).map((s) => Math.log(s.unit_price)));
        const change = priceIn(day) - priceIn(shift(day, -7));
        return Number.isNaN(change) ? [] : [change];
      });
      if (changes.length >= 3) index = (index ?? 100) * Math.exp(median(changes) / 7);
      return index && Number(index.toFixed(6));
    });
    return { values, current: values.at(-1), previous: 100 };
  }
  const each = (keys, valueOf) => Object.fromEntries(keys.map((key) => [key, valueOf(key)]));
  const scores = (rows) => topTen(rows.map(({ player, amount }) => [player, amount]));
  const currencies = ["dust", "money"];
  return {
    countedAtMs: world.now().getTime(),
    days,
    active: counted((...span) => active(...span).length),
    newcomers: counted((...span) => newcomers(...span).length),
    returning: returning(active),
    returningNewcomers: returning(newcomers),
    opened: counted((...span) => total(within(openings, ...span).map(({ amount }) => -amount))),
    circulation: each(currencies, (currency) => stock((asset) => asset === currency)),
    prices: each(currencies, prices),
    cards: each(["COMMON", "RARE", "EPIC", "LEGENDARY"], (rarity) => ({
      ...stock((asset) => rarityOf(asset) === rarity),
      holos: stock((asset) => rarityOf(asset) === rarity && asset.startsWith("holo:")).current,
    })),
    rankings: {
      rankedAtMs: world.now().getTime(),
      richest: each(currencies, (currency) => scores(entries.filter((e) => e.asset === currency))),
      farmers: scores(within(entries, today, period).filter(({ kind }) => kind === "drop")),
    },
  };
}
