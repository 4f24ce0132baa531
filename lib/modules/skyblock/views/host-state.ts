import { desc } from "drizzle-orm";
import { isInContact, type Db } from "@/module-kit/site";
import type { Readiness } from "../protocol";
import { CAN_HOST, findHost } from "../store/availability";
import { skyServers } from "../tables";

interface HostState {
  /** Why nothing would happen in the game just now. Null while all is well. */
  outage: Exclude<Readiness, "ready"> | "no_server" | "offline" | null;
  /** The last save of the world that has been scanned whole. */
  savedAt: Date | null;
}

/** The report that best explains why there is no host. There is none if an admin has yet to choose. */
async function lastCandidate(db: Db) {
  const reports = await db.select().from(skyServers).orderBy(desc(skyServers.reportedAt));
  return reports.some(({ readiness }) => CAN_HOST.includes(readiness)) ? undefined : reports[0];
}

export async function hostState(db: Db, now: Date): Promise<HostState> {
  const host = await findHost(db);
  const status = host ? host.status : await lastCandidate(db);
  if (!status) return { outage: "no_server", savedAt: null };
  const { readiness, reportedAt, savedAt } = status;
  if (host?.revokedAt) return { outage: "no_server", savedAt };
  if (readiness !== "ready") return { outage: readiness, savedAt };
  return { outage: isInContact(reportedAt, now) ? null : "offline", savedAt };
}
