import assert from "node:assert/strict";
import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Sighting } from "@/bridge/journal";
import { Numbering } from "@/bridge/numbering";
import { findServer } from "@/lib/core/auth/server-keys";
import { recordEvents } from "@/lib/link/game-commands/record-events";
import { seededRandom } from "@/lib/platform/base/random";
import type { Db } from "@/lib/platform/db/database";
import { int8, onlyRow, queryRows } from "@/lib/platform/db/raw";
import { interruptible } from "../interruptible";
import { cycleThrough, startCluster } from "../load/stage";
import { PREY } from "../load/writes";
import type { Measure } from "../measure";
import { person, scaled, USUAL } from "../world/people";
import { seedWorld } from "../world/seed-world";
import { postgresStore } from "../world/store";

const HUNTERS = Array.from({ length: 100 }, (_, number) => person(number));
const POLLS = 2000;
/** The first polls fill the free room in existing pages, which would flatter the result. */
const WARM_UP_POLLS = 200;
/** At this pace, each hunter kills 360 mobs an hour. */
const POLL_MS = 10_000;

/** Each hunter kills one mob in each poll. This gives the id of a hunter's next kill. */
type NextId = (player: Sighting["player"]) => string;

/** The ids of the first release's bridge, which drew a UUID for each sighting. */
const drawnIds = (): NextId => () => `${crypto.randomUUID()}:0`;

function numberedIds(): NextId {
  const numbering = new Numbering();
  return (player) => {
    const journaled: Sighting[] = [];
    numbering.add(journaled, player, { mob: "", dimension: "", gameMode: 0 }, 1);
    const { id, sent } = onlyRow(journaled);
    return `${id}:${sent}`;
  };
}

/** Every table with its indexes, as it lies on the disk. An ordinary vacuum compacts nothing. */
async function bytesIn(db: Db): Promise<number> {
  await db.execute(sql`vacuum analyze`);
  const query = sql`select sum(pg_total_relation_size(relid)) as bytes from pg_stat_user_tables`;
  return onlyRow(await queryRows(db, z.object({ bytes: int8 }), query)).bytes;
}

async function bytesPerKill(nextId: NextId): Promise<number> {
  let bytes = NaN;
  await interruptible(async (cleanUp) => {
    const store = await postgresStore((await startCluster(cleanUp)).url);
    cleanUp(() => store.close());
    const { context, key } = await seedWorld(store, scaled(USUAL, 0.1));
    const server = (await findServer(store.db, key)) ?? assert.fail("The server has no key.");
    let nowMs = Date.now();
    const site = { ...context, now: () => new Date(nowMs), random: seededRandom("kills") };
    const nextPrey = cycleThrough(PREY);
    async function hunt(polls: number): Promise<number> {
      let drops = 0;
      for (let poll = 0; poll < polls; poll++, nowMs += POLL_MS) {
        const events = HUNTERS.map((player) => {
          return { id: nextId(player), type: "kill", player, direct: true, ...nextPrey() };
        });
        const answer = await recordEvents(site, server, { events });
        assert.equal(answer.accepted, events.length);
        drops += answer.drops.length;
      }
      return drops;
    }

    await hunt(WARM_UP_POLLS);
    const before = await bytesIn(store.db);
    const [drops, kills] = [await hunt(POLLS), POLLS * HUNTERS.length];
    assert.ok(drops > kills / 100, `${kills} kills dropped only ${drops} packs.`);
    bytes = ((await bytesIn(store.db)) - before) / kills;
  });
  return bytes;
}

/**
 * The growth of the database in bytes, divided by the kills that caused it. That includes the packs
 * that they drop, and the objectives that they complete.
 */
export const measure: Measure = async () => ({
  ratios: {},
  bytes: {
    bytesPerKillWithIds: await bytesPerKill(drawnIds()),
    bytesPerKillWithNumbers: await bytesPerKill(numberedIds()),
  },
});
