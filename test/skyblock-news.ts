import { randomUUID } from "node:crypto";
import { gt } from "drizzle-orm";
import { announcements } from "@/lib/core/announcements/tables";
import { recordStatus } from "@/lib/modules/skyblock/link/status";
import { keepSeasons } from "@/lib/modules/skyblock/seasons/job";
import { closeDueWar } from "@/lib/modules/skyblock/war/record";
import { OPERATOR } from "@/lib/platform/base/actor";
import { createSkyWorld } from "./skyblock";

/** Runs a staff command. */
export const decide = (world, command, input = {}, actor = OPERATOR) =>
  command(world, { actor, idempotencyKey: randomUUID() }, { reason: "Planned", ...input });

export async function createNewsWorld(options?) {
  const world = await createSkyWorld(options);
  let lastId = 0;
  const twiceAtOnce = (run) => Promise.all([run(), run()]);
  return Object.assign(world, {
    /** Two instances run the jobs and hear from the host. Returns the announcements that are new. */
    async news({ isGameUp = true, runsJobs = true } = {}) {
      for (const job of runsJobs ? [keepSeasons, closeDueWar] : [])
        await twiceAtOnce(() => job(world));
      if (isGameUp)
        await twiceAtOnce(() => recordStatus(world, world.server, { readiness: "ready" }));
      const { id } = announcements;
      const rows = await world.db.select().from(announcements).where(gt(id, lastId)).orderBy(id);
      lastId = rows.at(-1)?.id ?? lastId;
      const on = (channel) =>
        rows.filter(({ channels }) => channels.includes(channel)).map(({ texts }) => texts.en);
      return { site: on("inbox"), game: on("game") };
    },
  });
}
