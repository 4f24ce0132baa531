import { randomInt, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { beast, zooConfig } from "./binder";

const CLIENTS = 8;
const PACK = "pack:zoo_pack";
const [PRICE, TAX] = [100, 5];
/** One answer in this many is treated as lost, and asked for again. */
const LOST_ONE_IN = 5;

/** Every kill drops a pack and nothing pays a reward, so clients can keep exact accounts. */
export function trafficConfig(market = {}) {
  const config = zooConfig({
    market: { max_listings: 1000, transactions_per_minute: 1_000_000, ...market },
  });
  config.groups.zoo.package_drop_chance = 1;
  config.cards[beast(1)] = { ...config.cards[beast(1)], entity: "PIG" };
  return config;
}

/**
 * Starts clients that act as game servers, against any of `sites`. Each retries with the same
 * idempotency key until it has an answer, and keeps its own record of the answers.
 */
export async function startTraffic(sites) {
  const [{ api, settings }] = sites;
  const players = await Promise.all(Array.from({ length: CLIENTS }, () => api.join("Busy")));
  const vaults = new Map(players.map(({ uuid }) => [uuid, {}]));
  const operations = {};
  const listings = new Map();
  const seen = { answers: 0, cut: 0, unavailable: 0 };
  let isStopping = false;
  let failure;

  function note(uuid, asset, amount) {
    const vault = vaults.get(uuid);
    vault[asset] = (vault[asset] ?? 0) + amount;
    if (vault[asset] === 0) Reflect.deleteProperty(vault, asset);
  }

  async function untilAnswered(path, body, key) {
    while (!failure) {
      const answer = await fetch(`${sites[randomInt(sites.length)].url}/api/v1${path}`, {
        method: "POST",
        body: JSON.stringify(body),
        headers: {
          authorization: `Bearer ${settings.CLASSEUR_SERVER_KEY}`,
          "content-type": "application/json",
          "idempotency-key": key,
        },
      })
        .then(async (response) => ({ status: response.status, body: await response.json() }))
        .catch((error) => void (error.cause?.code === "ECONNREFUSED" || seen.cut++));
      if (answer && answer.status !== 503) return answer;
      if (answer) seen.unavailable++;
      await sleep(100);
    }
    throw failure;
  }

  /** Returns the answer, or null if another client bought the listing first. */
  async function send(kind, path, body, key = randomUUID()) {
    const answer = await untilAnswered(path, body, key);
    seen.answers++;
    if (answer.body.code === "offer_closed") return null;
    if (answer.status >= 300) throw new Error(`${path}: ${JSON.stringify(answer.body)}`);
    if (randomInt(LOST_ONE_IN) === 0) await untilAnswered(path, body, key);
    if (kind) operations[kind] = (operations[kind] ?? 0) + 1;
    return answer.body;
  }

  async function playRound({ uuid, name }) {
    const act = (kind, path, body) => send(kind, `/players/${uuid}/${path}`, body);
    await act("grant", "grants", { asset: "dust", amount: PRICE });
    note(uuid, "dust", PRICE);

    const kill = { type: "kill", entity: "PIG", environment: "NORMAL", direct: true };
    const events = [0, 1, 2].map(() => ({ ...kill, id: randomUUID(), player: { uuid, name } }));
    await send(null, "/events", { events });
    note(uuid, PACK, events.length);

    const { cards } = await act("opening", "openings", { asset: PACK });
    const drawn = cards.map(({ id, holo }) => `${holo ? "holo" : "card"}:${id}`);
    note(uuid, PACK, -1);
    for (const asset of drawn) note(uuid, asset, 1);

    const terms = { price: PRICE, currency: "dust" };
    const { id } = await act("listing", "listings", { asset: drawn[0], amount: 1, ...terms });
    note(uuid, drawn[0], -1);
    listings.set(id, { seller: uuid, asset: drawn[0] });

    // Take the oldest listing, so that clients compete for the same one.
    const [listing, offer] = [...listings].find(([, { seller }]) => seller !== uuid) ?? [];
    if (offer && (await act("sale", "purchases", { listing, ...terms }))) {
      listings.delete(listing);
      note(uuid, "dust", -PRICE);
      note(uuid, offer.asset, 1);
      note(offer.seller, "dust", PRICE - TAX);
    }

    const out = await act("withdrawal", "withdrawals", { asset: PACK, amount: 2 });
    note(uuid, PACK, -2);
    await act("deposit", "deposits", { withdrawal: out.id, amount: 1 });
    note(uuid, PACK, 1);
  }

  const clients = players.map(async (player) => {
    while (!isStopping && !failure) await playRound(player).catch((error) => (failure ??= error));
  });

  return {
    seen,
    /** Waits for that many more answers. */
    async progress(answers = 60) {
      const goal = seen.answers + answers;
      while (seen.answers < goal && !failure) await sleep(20);
      if (failure) throw failure;
    },
    /** Stops the clients of a failed test, which would otherwise retry for ever. */
    abandon: () => (failure ??= new Error("Abandoned.")),
    /** Lets each client end its round, then compares the site with the clients' record. */
    async stopAndCheck({ api: reader }) {
      isStopping = true;
      await Promise.all(clients);
      if (failure) throw failure;
      for (const player of players)
        expect((await reader.player(player)).vault, player.name).toEqual(vaults.get(player.uuid));
      for (const [kind, count] of Object.entries(operations)) {
        const rows = await readAll(reader, `/operations?kind=${kind}`);
        const ours = rows.filter(({ parties }) => vaults.has(parties[0].player.uuid));
        expect(ours.length, `operations of kind ${kind}`).toBe(count);
      }
      expect(Object.keys(operations)).toHaveLength(6);
      const open = await readAll(reader, "/listings?sort=oldest");
      expect(new Set(open.map(({ id }) => id))).toEqual(new Set(listings.keys()));
      expect(await reader.call("/ledger/check")).toEqual({ ok: true, faults: [] });
    },
  };
}

async function readAll(api, path) {
  const rows = [];
  for (let after = ""; after !== null;) {
    const page = await api.call(after ? `${path}&after=${encodeURIComponent(after)}` : path);
    rows.push(...page.rows);
    after = page.next;
  }
  return rows;
}
