import { randomUUID } from "node:crypto";
import { and, desc, eq, isNotNull, ne, sql } from "drizzle-orm";
import { rebaseDraft, restoreDraft } from "@/lib/content/config/draft";
import { newerThan } from "@/lib/content/config/history";
import { configDrafts } from "@/lib/content/config/tables";
import { latestVersion } from "@/lib/content/config/versions";
import { auditChange } from "@/lib/core/audit/audit";
import { actorName } from "@/lib/core/auth/actor-names";
import { accounts } from "@/lib/core/auth/tables";
import { actorRef, requireAdmin, type Actor } from "@/lib/platform/base/actor";
import { parseInput } from "@/lib/platform/base/parse-input";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Context } from "@/lib/platform/db/context";
import type { Db, Tx } from "@/lib/platform/db/database";
import { signal } from "@/lib/platform/db/live";
import { publishConfig } from "../publish-config";
import { draftRequest } from "../requests";
import { NO_CONTENT, textWithSecrets } from "./draft-rows";

// What an admin does with the drafts of the others. Each request names the revision that the admin
// read, so that nobody publishes or discards lines that they have not seen.

const authorOf = (account: string) => `account:${account}`;

/** The drafts of everyone else, newest first, including those of people who are admins no more. */
export async function listDrafts(db: Db, actor: Actor) {
  requireAdmin(actor);
  const { author, text, files, savedAt } = configDrafts;
  const rows = await db
    .select({
      account: accounts.id,
      name: accounts.name,
      isAdmin: sql<boolean>`${accounts.revokedAt} is null and ${accounts.role} = 'admin'`,
      files,
      savedAt,
    })
    .from(configDrafts)
    .innerJoin(accounts, sql`'account:' || ${accounts.id} = ${author}`)
    .where(and(isNotNull(text), ne(author, actorRef(actor))))
    .orderBy(desc(savedAt));
  return rows.map((row) => ({ ...row, savedAt: row.savedAt.toISOString() }));
}

export type ListedDraft = Awaited<ReturnType<typeof listDrafts>>[number];

const rowOf = (db: Db | Tx, actor: Actor, account: string) =>
  db
    .select({
      row: configDrafts,
      name: actorName(sql`${authorOf(account)}::text`),
      reader: actorName(sql`${actorRef(actor)}::text`),
    })
    .from(configDrafts)
    .where(and(eq(configDrafts.author, authorOf(account)), isNotNull(configDrafts.text)));

const gone = () => new Refusal("unknown_draft", "This draft was published or discarded.");

/** The draft merged with the live version. If they conflict, it stays on its own base. */
async function upToDate(db: Db, text: string | null) {
  const { id: version = 0, files = {} } = (await latestVersion(db)) ?? {};
  const written = restoreDraft(text, { version, files });
  const newer = await newerThan(db, written.base.version);
  const { draft, conflicts } = newer
    ? rebaseDraft(written, newer)
    : { draft: written, conflicts: [] };
  return { draft: conflicts.length > 0 ? written : draft, conflicts };
}

/** A draft as another admin reads it, with its passwords hidden. */
export async function readDraft(db: Db, actor: Actor, account: string) {
  requireAdmin(actor);
  const [found] = await rowOf(db, actor, account);
  if (!found) throw gone();
  return { revision: found.row.revision, ...(await upToDate(db, found.row.text)) };
}

export type ReadDraft = Awaited<ReturnType<typeof readDraft>>;

interface Seen {
  account: string;
  revision: string;
}

/** Ends a draft, after `publish` if there is one, and tells its author and the audit log. */
async function endDraft(
  { db, now }: Context,
  actor: Actor,
  { account, revision }: Seen,
  publish?: (text: string | null) => Promise<number>,
) {
  requireAdmin(actor);
  await db.transaction(async (tx) => {
    const [found] = await rowOf(tx, actor, account).for("update");
    if (!found) throw gone();
    if (found.row.revision !== revision)
      throw new Refusal("draft_changed", "Its author has changed this draft. Read it again.");
    const version = await publish?.(textWithSecrets(found.row));
    const ending = { by: found.reader ?? "", ...(version !== undefined && { version }) };
    await tx
      .update(configDrafts)
      .set({ ...NO_CONTENT, revision: randomUUID(), ending, savedAt: now() })
      .where(eq(configDrafts.author, authorOf(account)));
    await auditChange(
      { tx, actor, now: now() },
      version === undefined
        ? { action: "draft_discarded", subject: found.name }
        : { action: "draft_published", subject: found.name, detail: { version } },
    );
    await signal(tx, { servers: true });
  });
}

export const discardDraft = (context: Context, actor: Actor, seen: Seen) =>
  endDraft(context, actor, seen);

/** `base` is the version that was live when the admin read the draft. */
export async function publishDraft(
  context: Context,
  actor: Actor,
  { base, note, ...seen }: Seen & { base: number; note: string },
) {
  let published = { version: base, changed: false };
  await endDraft(context, actor, seen, async (text) => {
    const { draft, conflicts } = await upToDate(context.db, text);
    if (conflicts.length > 0 || draft.base.version !== base)
      throw new Refusal("config_conflict", "A version was published in the meantime.");
    const request = parseInput(draftRequest, { ...draft, base, note });
    published = await publishConfig(context, actor, request);
    return published.version;
  });
  return published;
}
