import type { Db } from "@/module-kit/site";
import { ROLES, type Role } from "../protocol";
import { membershipOf, type Membership } from "./queries";
import { refuse } from "./refusals";

export const outranks = (role: Role, other: Role): boolean =>
  ROLES.indexOf(role) < ROLES.indexOf(other);

/** The player's island, provided that they hold at least this role on it. */
export async function requireRole(db: Db, player: string, least: Role): Promise<Membership> {
  const own = await membershipOf(db, player);
  if (!own) throw refuse("sky_no_island");
  if (outranks(least, own.role))
    throw refuse(least === "OWNER" ? "sky_owner_only" : "sky_leaders_only");
  return own;
}
