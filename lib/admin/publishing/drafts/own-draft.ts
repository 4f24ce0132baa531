import { and, eq } from "drizzle-orm";
import {
  NEVER_SAVED,
  type SaveAnswer,
  type SavedDraft,
  type SaveRequest,
} from "@/lib/content/config/saved-draft";
import { configDrafts } from "@/lib/content/config/tables";
import { actorRef, requireAdmin, type Actor } from "@/lib/platform/base/actor";
import type { Context } from "@/lib/platform/db/context";
import type { Db } from "@/lib/platform/db/database";
import { contentOf, textWithSecrets } from "./draft-rows";

export async function ownDraft(db: Db, actor: Actor): Promise<SavedDraft> {
  requireAdmin(actor);
  const [row] = await db
    .select()
    .from(configDrafts)
    .where(eq(configDrafts.author, actorRef(actor)));
  if (!row) return NEVER_SAVED;
  const { revision, ending } = row;
  return { revision, text: textWithSecrets(row), ...(ending && { ending }) };
}

/** The admin's draft, or null if it is still at the revision `known`. */
export async function ownDraftUnless(db: Db, actor: Actor, known: string): Promise<SaveAnswer> {
  const isKnown = and(eq(configDrafts.author, actorRef(actor)), eq(configDrafts.revision, known));
  return (await db.$count(configDrafts, isKnown)) > 0 ? null : ownDraft(db, actor);
}

/** Saves the draft, unless another tab or browser has saved one that the caller has not seen. */
export async function saveDraft(
  { db, now }: Context,
  actor: Actor,
  { after, revision, text }: SaveRequest,
): Promise<SaveAnswer> {
  requireAdmin(actor);
  const values = { ...contentOf(text), revision, ending: null, savedAt: now() };
  const saved = await db
    .insert(configDrafts)
    .values({ author: actorRef(actor), ...values })
    .onConflictDoUpdate({
      target: configDrafts.author,
      set: values,
      setWhere: eq(configDrafts.revision, after),
    })
    .returning({ author: configDrafts.author });
  return saved.length > 0 ? null : ownDraftUnless(db, actor, revision);
}
