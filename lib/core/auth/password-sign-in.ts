import { and, eq } from "drizzle-orm";
import { Refusal } from "@/lib/platform/base/refusal";
import { MINUTE_MS } from "@/lib/platform/base/time";
import type { Context } from "@/lib/platform/db/context";
import type { Tx } from "@/lib/platform/db/database";
import { restoreAllowance, spendAllowance, type RateLimit } from "@/lib/platform/db/rate-limit";
import { findActiveAccount } from "./accounts";
import { hashNewPassword, passwordMatches } from "./passwords";
import { endAccountSessions, startSession } from "./sessions";
import { accounts } from "./tables";

const windowMs = 15 * MINUTE_MS;

// The strictest limit is per pair of name and address, so that one stranger's wrong guesses cannot
// lock an admin out.
const PER_ADDRESS: RateLimit = { name: "password-address", max: 50, windowMs };
const PER_NAME_AND_ADDRESS: RateLimit = { name: "password-pair", max: 5, windowMs };
const PER_NAME: RateLimit = { name: "password-name", max: 50, windowMs };

export interface PasswordAttempt {
  name: string;
  password: string;
  address: string;
}

const wrongCredentials = () => new Refusal("wrong_credentials", "Wrong name or password.");

async function verify(context: Context, { name, password, address }: PasswordAttempt) {
  const folded = name.trim().toLowerCase();
  const pair = `${folded} ${address}`;
  await spendAllowance(context, PER_NAME_AND_ADDRESS, pair);
  await spendAllowance(context, PER_ADDRESS, address);
  await spendAllowance(context, PER_NAME, folded);
  const account = await findActiveAccount(context.db, folded);
  const matches = await passwordMatches(password, account?.passwordHash);
  if (!account || !matches) throw wrongCredentials();
  await restoreAllowance(context, PER_NAME_AND_ADDRESS, pair);
  return account;
}

/** Locks the account, and refuses if its password was changed during the slow hash comparison. */
async function lockIfUnchanged(tx: Tx, { id, passwordHash }: typeof accounts.$inferSelect) {
  const [same] = await tx
    .select({ id: accounts.id })
    .from(accounts)
    .where(and(eq(accounts.id, id), eq(accounts.passwordHash, passwordHash)))
    .for("no key update");
  if (!same) throw wrongCredentials();
}

/** Returns a session token. */
export async function signInWithPassword(context: Context, attempt: PasswordAttempt) {
  const account = await verify(context, attempt);
  return context.db.transaction(async (tx) => {
    await lockIfUnchanged(tx, account);
    return startSession(context, { accountId: account.id });
  });
}

/** Changes the password, ends every session of the account, and returns a new session's token. */
export async function changePassword(context: Context, attempt: PasswordAttempt, next: string) {
  const account = await verify(context, attempt);
  const passwordHash = await hashNewPassword(next);
  return context.db.transaction(async (tx) => {
    await lockIfUnchanged(tx, account);
    await tx.update(accounts).set({ passwordHash }).where(eq(accounts.id, account.id));
    await endAccountSessions(context, account.id);
    return startSession(context, { accountId: account.id });
  });
}
