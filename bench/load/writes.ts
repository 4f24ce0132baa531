import assert from "node:assert/strict";
import type { EventsAnswer } from "@/lib/contracts/protocol/events";
import type { Server } from "../serve";
import { buyingOn } from "./buying";
import { apiCall, sendJson } from "./client";
import type { Workload } from "./drive";
import { cycleThrough, type Stage } from "./stage";

const HUNTERS_PER_BATCH = 50;
const KILLS_PER_BATCH = 250;

export const PREY = Object.entries({
  NORMAL: ["ZOMBIE", "ZOMBIE", "SKELETON", "CREEPER", "SPIDER", "COW", "PIG", "COD"],
  NETHER: ["BLAZE", "WITHER_SKELETON"],
  THE_END: ["ENDERMAN"],
}).flatMap(([environment, mobs]) => mobs.map((entity) => ({ entity, environment })));

const parse = <Answer>(answer: Buffer) => JSON.parse(answer.toString()) as Answer;

export const emptyHandler = (server: Server, { key }: Stage): Workload => ({
  server,
  extraWarmUps: 6,
  startsCold: true,
  next: () => ({
    ...apiCall("/api/empty", key, { listing: 1, price: 1, currency: "dust" }),
    check: (answer) => assert.ok(parse<{ ok: boolean }>(answer).ok),
  }),
});

export function purchase(stage: Stage): Workload {
  const { url, key, stock } = stage;
  const nextPurchase = buyingOn(stage, stage.visitors);
  const operations = new Set<number>();
  let last = { buyer: "", operation: 0 };
  return {
    server: stage,
    // Leave a fifth of the listings unsold, so that the market is never close to empty.
    stock: stock.length * 0.8,
    next() {
      const { call, buyer } = nextPurchase();
      return {
        ...call,
        check(answer) {
          const { operation, amount } = parse<{ operation: number; amount: number }>(answer);
          assert.ok(amount === 1 && operation > 0 && !operations.has(operation));
          operations.add(operation);
          last = { buyer, operation };
        },
      };
    },
    async verify() {
      const call = apiCall(`/api/v1/players/${last.buyer}/history?kind=sale`, key);
      const { rows } = await sendJson<{ rows: { id: number }[] }>(url, call);
      assert.ok(
        rows.some(({ id }) => id === last.operation),
        "A purchase is not in the ledger.",
      );
    },
  };
}

export function killEvents(stage: Stage): Workload {
  const { url, key, visitors, catalog } = stage;
  const [nextHunter, nextPrey] = [cycleThrough(visitors), cycleThrough(PREY)];
  let [kills, drops] = [0, 0];
  let hunters: { uuid: string; name: string }[] = [];
  return {
    server: stage,
    weight: KILLS_PER_BATCH,
    next() {
      hunters = Array.from({ length: HUNTERS_PER_BATCH }, nextHunter);
      const events = Array.from({ length: KILLS_PER_BATCH }, (_, index) => {
        const { uuid, name } = hunters[index % HUNTERS_PER_BATCH] ?? assert.fail();
        const id = `kill:${uuid}:load:${kills++}`;
        return { id, type: "kill", player: { uuid, name }, direct: true, ...nextPrey() };
      });
      return {
        ...apiCall("/api/v1/events", key, { events }),
        check(answer) {
          const counted = parse<EventsAnswer>(answer);
          assert.equal(counted.accepted, KILLS_PER_BATCH);
          drops += counted.drops.length;
        },
      };
    },
    async verify() {
      assert.ok(drops > kills / 100, `${kills} kills dropped only ${drops} packs.`);
      type Dealt = { rows: { id: string; progress: number }[] };
      const hands = await Promise.all(
        hunters.map(({ uuid }) =>
          sendJson<Dealt>(url, apiCall(`/api/v1/players/${uuid}/objectives`, key)),
        ),
      );
      const advanced = hands.filter(({ rows }) =>
        rows.some(
          ({ id, progress }) => catalog.objectives.get(id)?.type === "KILL" && progress > 0,
        ),
      );
      assert.ok(advanced.length > hunters.length / 4, "Kills did not advance objectives.");
    },
  };
}
