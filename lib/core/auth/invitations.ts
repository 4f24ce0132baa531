import { isDeepStrictEqual } from "node:util";
import { and, eq, gt, ne } from "drizzle-orm";
import { auditChange } from "@/lib/core/audit/audit";
import {
  OPERATOR,
  requireAdmin,
  RIGHTS,
  type Actor,
  type Right,
  type Role,
} from "@/lib/platform/base/actor";
import { Refusal } from "@/lib/platform/base/refusal";
import { addMs, DAY_MS } from "@/lib/platform/base/time";
import { newToken, sha256 } from "@/lib/platform/base/tokens";
import type { Context } from "@/lib/platform/db/context";
import type { Tx } from "@/lib/platform/db/database";
import { lockSetup } from "@/lib/platform/db/migrate";
import {
  ACCOUNT_NAME_PATTERN,
  findActiveAccount,
  hasAdmin,
  isNamed,
  lockAsAdmin,
} from "./accounts";
import { linkExpired } from "./login-links";
import { hashNewPassword } from "./passwords";
import { endAccountSessions, startSession } from "./sessions";
import { accounts, invitations } from "./tables";

export const INVITATION_MS = 3 * DAY_MS;
const OWNER = "";

interface Invitee {
  name: string;
  role: Role;
  /** None by default. They are ignored for an admin, who has them all. */
  rights?: readonly Right[];
}

const rightsOf = ({ role, rights = [] }: Invitee) =>
  RIGHTS.filter((right) => role === "staff" && rights.includes(right));

/** What the audit log says of a member's or an invitation's access. */
const accessOf = (invitee: Invitee) => ({ role: invitee.role, rights: rightsOf(invitee).join() });

function requireAccountName(name: string): void {
  if (ACCOUNT_NAME_PATTERN.test(name)) return;
  throw new Refusal("invalid_name", "A name has 2 to 32 of A-Z, a-z, 0-9, _, . and -.");
}

/** Creates an invitation and returns its link. It replaces any earlier invitation for that name. */
async function issue(context: Context, tx: Tx, actor: Actor, invitee: Invitee) {
  const { name, role } = invitee;
  const token = newToken();
  await lockSetup(tx);
  await tx.delete(invitations).where(isNamed(invitations.name, name));
  await tx.insert(invitations).values({
    name,
    role,
    rights: rightsOf(invitee),
    tokenHash: sha256(token),
    invitedBy: actor.kind === "account" ? actor.id : null,
    expiresAt: addMs(context.now(), INVITATION_MS),
  });
  return `${context.siteUrl}/invite/${token}`;
}

/** Inviting an existing name resets its password and sets its role and rights, once the link is used. */
export function invite(context: Context, actor: Actor, invitee: Invitee): Promise<string> {
  return context.db.transaction(async (tx) => {
    await lockAsAdmin(tx, actor);
    requireAccountName(invitee.name);
    const existing = await findActiveAccount(tx, invitee.name);
    if (actor.kind === "account" && existing?.id === actor.id) {
      throw new Refusal("own_account", "Another admin must do this to your account.");
    }
    await auditChange(
      { tx, actor, now: context.now() },
      { action: "member_invited", subject: invitee.name, detail: accessOf(invitee) },
    );
    return issue(context, tx, actor, invitee);
  });
}

/** Returns a link that creates the first admin, or null if there is already an admin. */
export function inviteOwner(context: Context): Promise<string | null> {
  return context.db.transaction(async (tx) =>
    (await hasAdmin(tx)) ? null : issue(context, tx, OPERATOR, { name: OWNER, role: "admin" }),
  );
}

const isLive = (token: string, now: Date) =>
  and(eq(invitations.tokenHash, sha256(token)), gt(invitations.expiresAt, now));

export async function peekInvitation({ db, now }: Context, token: string): Promise<Invitee | null> {
  const [invitee] = await db
    .select({ name: invitations.name, role: invitations.role })
    .from(invitations)
    .where(isLive(token, now()));
  return invitee ?? null;
}

/** Returns a session token. `form.name` is used only for the link from `inviteOwner`. */
export async function acceptInvitation(
  context: Context,
  form: { token: string; name: string; password: string },
): Promise<string> {
  // Look the token up first, so that a made-up one does not cost a slow password hash.
  if (!(await peekInvitation(context, form.token))) throw linkExpired();
  const passwordHash = await hashNewPassword(form.password);

  return context.db.transaction(async (tx) => {
    const now = context.now();
    const [invitation] = await tx.delete(invitations).where(isLive(form.token, now)).returning();
    if (!invitation) throw linkExpired();
    const name = invitation.name || form.name;
    requireAccountName(name);
    const [existing] = await tx.select().from(accounts).where(isNamed(accounts.name, name));
    if (existing && invitation.name === OWNER) {
      throw new Refusal("name_taken", "An account already has this name.");
    }
    // A pending invitation for the name that the owner chose could reset the owner's password.
    if (invitation.name === OWNER)
      await tx.delete(invitations).where(isNamed(invitations.name, name));
    const access = {
      role: invitation.role,
      rights: invitation.rights,
      passwordHash,
      revokedAt: null,
    };
    const id = existing?.id ?? crypto.randomUUID();
    await tx
      .insert(accounts)
      .values({ id, name, createdAt: now, ...access })
      .onConflictDoUpdate({ target: accounts.id, set: access });
    await endAccountSessions(context, id);
    const detail = accessOf(invitation);
    if (existing && !isDeepStrictEqual(accessOf(existing), detail)) {
      const actor = { kind: "account", id, role: access.role } as const;
      await auditChange({ tx, actor, now }, { action: "access_changed", detail });
    }
    // Once there is an admin, the owner link must stop working. An admin who is demoted to staff
    // loses the invitations that they made.
    const voided =
      access.role === "admin" ? eq(invitations.name, OWNER) : eq(invitations.invitedBy, id);
    await tx.delete(invitations).where(voided);
    return startSession(context, { accountId: id });
  });
}

export async function listInvitations({ db, now }: Context, actor: Actor) {
  requireAdmin(actor);
  const { id, name, role, rights, expiresAt } = invitations;
  return db
    .select({ id, name, role, rights, expiresAt })
    .from(invitations)
    .where(and(ne(name, OWNER), gt(expiresAt, now())))
    .orderBy(name);
}

export async function cancelInvitation({ db, now }: Context, actor: Actor, id: string) {
  requireAdmin(actor);
  await db.transaction(async (tx) => {
    const [gone] = await tx.delete(invitations).where(eq(invitations.id, id)).returning();
    if (gone)
      await auditChange(
        { tx, actor, now: now() },
        { action: "invitation_cancelled", subject: gone.name },
      );
  });
}
