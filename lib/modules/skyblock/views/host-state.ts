import { desc } from "drizzle-orm";
import { isInContact, type Db } from "@/module-kit/site";
import type { Readiness } from "../protocol";
import { findHost } from "../store/availability";
import { skyServers } from "../tables";

interface HostState {
  /** Why nothing would happen in the game just now. Null while all is well. */
  outage: Exclude<Readiness, "ready"> | "no_server" | "offline" | null;
  /** The last save of the world that has been scanned whole. */
  savedAt: Date | null;
}

/** A server that was never fit to be the host, whose report best explains why there is none. */
async function lastCandidate(db: Db) {
  const [status] = await db.select().from(skyServers).orderBy(desc(skyServers.reportedAt)).limit(1);
  return status?.readiness === "ready" ? undefined : status;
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
