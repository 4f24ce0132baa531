import { and, eq, sql } from "drizzle-orm";
import { actorRef, type Actor } from "@/lib/platform/base/actor";
import { isRefusal, Refusal } from "@/lib/platform/base/refusal";
import { sha256 } from "@/lib/platform/base/tokens";
import type { Context } from "./context";
import type { Tx } from "./database";
import { violates } from "./faults";
import { sendAhead } from "./pipeline";
import { param, statement } from "./statement";
import { idempotencyKeys } from "./tables";

/** Who asks for a command that moves value, and the key that makes a retry harmless. */
export interface Caller {
  actor: Actor;
  idempotencyKey: string;
}

/** Enough digits of the hash to tell apart two requests with one key. Older rows hold all 64. */
const FINGERPRINT_DIGITS = 16;

const keepAnswer = statement({
  takes: {
    actor: param.text,
    key: param.text,
    fingerprint: param.text,
    answer: param.text,
    now: param.time,
  },
  sql: ({ actor, key, fingerprint, answer, now }) => sql`
    insert into idempotency_keys (actor, key, fingerprint, answer, created_at)
    values (${actor}, ${key}, ${fingerprint}, ${answer}::json, ${now})`,
});

/**
 * Runs a command in one transaction, at most once per key. A replay gets the first answer. The key
 * is written last, with the answer, so a first call costs only one extra statement. A replay runs
 * the command again, and is then rolled back.
 */
export async function runOnce<Answer extends object>(
  { db, now }: Context,
  caller: Caller,
  request: readonly unknown[],
  work: (tx: Tx) => Promise<Answer>,
): Promise<Answer> {
  const key = caller.idempotencyKey;
  if (!/^[\x20-\x7e]{1,200}$/.test(key)) {
    throw new Refusal(
      "idempotency_key_required",
      "Send an Idempotency-Key header of 1 to 200 ASCII characters, unique to this request.",
    );
  }
  const actor = actorRef(caller.actor);
  const fingerprint = sha256(JSON.stringify(request)).slice(0, FINGERPRINT_DIGITS);
  try {
    return await db.transaction(async (tx) => {
      const answer = await work(tx);
      const kept = { actor, key, fingerprint, answer: JSON.stringify(answer), now: now() };
      await sendAhead(tx, keepAnswer(tx, kept));
      return answer;
    });
  } catch (error) {
    // A replay may be refused before it writes its key, for example because the first call already
    // spent the pack. So look for a first answer after a refusal too.
    if (!isRefusal(error) && !violates(error, "idempotency_keys_once")) throw error;
    const [first] = await db
      .select()
      .from(idempotencyKeys)
      .where(and(eq(idempotencyKeys.actor, actor), eq(idempotencyKeys.key, key)));
    if (!first) throw error;
    if (first.fingerprint.startsWith(fingerprint)) return first.answer as Answer;
    throw new Refusal("idempotency_key_reused", "This key was already used for another request.");
  }
}
