import { sum } from "@/lib/platform/base/lists";
import type { Db } from "@/lib/platform/db/database";
import { activeModules } from "./switches";

/** For each active module that can hold deposits for staff: how many wait, and on which servers. */
export const depositsHeldByModules = (db: Db) =>
  Promise.all(
    activeModules(db)
      .flatMap(({ id, heldDeposits }) => (heldDeposits ? [{ id, ...heldDeposits }] : []))
      .map(async ({ id, href, count }) => {
        const byServer = await count(db);
        return { id, href, byServer, count: sum(byServer.map((server) => server.count)) };
      }),
  );

export type ModuleDeposits = Awaited<ReturnType<typeof depositsHeldByModules>>;
