import { requirePlayer } from "@/lib/core/players/queries";
import { Refusal } from "@/lib/platform/base/refusal";
import { readSiteValue } from "@/lib/platform/db/site-values";
import type { Site } from "@/lib/platform/site/site";
import { findActiveAccount } from "./accounts";
import { startSession } from "./sessions";

export const DEMO_ROLES = ["player", "staff", "admin"] as const;
export type DemoRole = (typeof DEMO_ROLES)[number];

export const DEMO_NAMES: Record<DemoRole, string> = {
  player: "Sim_Alice",
  staff: "Sim_Staff",
  admin: "Sim_Admin",
};

/**
 * Signs in with no password. This works only if the process was started as the demo and the
 * database was created by the demo.
 */
export async function signInToDemo(site: Site, role: DemoRole): Promise<string> {
  if (!site.demo || (await readSiteValue(site.db, "purpose")) !== "demo") {
    throw new Refusal("forbidden", "One-click sign-in only exists in the demo.");
  }
  const name = DEMO_NAMES[role];
  if (role === "player") {
    return startSession(site, { player: (await requirePlayer(site.db, name)).uuid });
  }
  const account = await findActiveAccount(site.db, name);
  if (!account) throw new Refusal("unknown_account", "This demo account has been revoked.");
  return startSession(site, { accountId: account.id });
}
