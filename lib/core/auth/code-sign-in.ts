import { and, eq, gt } from "drizzle-orm";
import { isRefusal, Refusal } from "@/lib/platform/base/refusal";
import { spendAllowance, type RateLimit } from "@/lib/platform/db/rate-limit";
import { attachLinkPlayer, LINK_MS, startLinkSession, type LinkContext } from "./login-links";
import type { StaffAccount } from "./sessions";
import { hashCode, readCode } from "./short-codes";
import { loginLinks } from "./tables";

// These limits count wrong codes. docs/reference/security.md works out a guesser's odds from them.
const PER_ADDRESS: RateLimit = { name: "code-address", max: 10, windowMs: LINK_MS };
const PER_NETWORK: RateLimit = { name: "code-network", max: 30, windowMs: LINK_MS };
const OVERALL: RateLimit = { name: "code", max: 500, windowMs: LINK_MS };

export interface CodeAttempt {
  code: string;
  address: string;
}

/** The /24 of an IPv4 address, or the /48 of an IPv6 one: a range that one person may well hold. */
const networkAround = (address: string) => address.split(/[.:]/, 3).join(" ");

async function countGuess(context: LinkContext, address: string): Promise<void> {
  await spendAllowance(context, PER_ADDRESS, address);
  await spendAllowance(context, PER_NETWORK, networkAround(address));
  await spendAllowance(context, OVERALL, "").catch((error: unknown) => {
    if (!isRefusal(error)) throw error;
    throw new Refusal("codes_paused", "The site has had too many wrong codes. Links still work.");
  });
}

/** Thrown to roll back the count of a guess that turns out to be right. */
class RightCode extends Error {
  constructor(readonly tokenHash: string) {
    super();
  }
}

/**
 * Returns the token hash of the link that the code belongs to. Do not call it in a transaction,
 * whose rollback would take back the count of a wrong code.
 *
 * The guess is counted before it is looked at, and the counters stay locked until the verdict, so
 * parallel guesses cannot slip past a limit. Only a wrong code commits its count. A guess that one
 * limit refuses therefore uses up none of the others, and players who share an address can all
 * sign in.
 */
async function findLink(context: LinkContext, attempt: CodeAttempt): Promise<string> {
  const code = readCode(attempt.code);
  try {
    await context.db.transaction(async (tx) => {
      await countGuess(context, attempt.address);
      const hasCode = eq(loginLinks.codeHash, await hashCode(context, code));
      const [link] = await tx
        .select()
        .from(loginLinks)
        .where(and(hasCode, gt(loginLinks.expiresAt, context.now())));
      if (link) throw new RightCode(link.tokenHash);
    });
  } catch (error) {
    if (error instanceof RightCode) return error.tokenHash;
    throw error;
  }
  throw new Refusal("wrong_code", "This code is wrong, used or expired.");
}

export const signInWithCode = async (context: LinkContext, attempt: CodeAttempt): Promise<string> =>
  startLinkSession(context, await findLink(context, attempt));

export const attachWithCode = async (
  context: LinkContext,
  account: StaffAccount,
  attempt: CodeAttempt,
): Promise<void> => attachLinkPlayer(context, account, await findLink(context, attempt));
