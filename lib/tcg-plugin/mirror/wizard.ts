import { isDeepStrictEqual } from "node:util";
import { sql } from "drizzle-orm";
import { z } from "zod";
import { wholeCatalog } from "@/lib/content/config/versions";
import { requireAdmin, type Actor } from "@/lib/platform/base/actor";
import { parseInput } from "@/lib/platform/base/parse-input";
import { seal } from "@/lib/platform/base/sealing";
import { MINUTE_MS } from "@/lib/platform/base/time";
import type { Context } from "@/lib/platform/db/context";
import { spendAllowance, type RateLimit } from "@/lib/platform/db/rate-limit";
import { REFRESH_MINUTES, requireFit } from "./mapping";
import { mappingSchema } from "./mapping-schema";
import { lockMirror } from "./mode";
import { survey, type Survey } from "./propose";
import { requireLink } from "./queries";
import { readPlayers, refreshNow } from "./refresh";
import { sourceSchema, withoutPassword, type Source } from "./source";
import { withReader } from "./sources/with-reader";
import type { Summary } from "./summary";
import { pluginLink } from "./tables";

/** Lets the wizard's steps reuse a recent copy from the bridge, instead of each asking for one. */
const RECENT = { maxAgeMs: 10 * MINUTE_MS };
const READS: RateLimit = { name: "plugin-database", max: 30, windowMs: MINUTE_MS };
const nextRound = { round: sql`${pluginLink.round} + 1` };

async function admit(context: Context, actor: Actor): Promise<void> {
  requireAdmin(actor);
  await spendAllowance(context, READS, "admins");
}

/**
 * Returns the source with its password sealed. A blank password means the saved one, but only if
 * the host, port, user and TLS setting are unchanged.
 */
async function withSavedPassword({ db }: Context, source: Source): Promise<Source> {
  const [link] = await db.select().from(pluginLink);
  if (source.kind !== "mysql") return source;
  if (source.password !== "") return { ...source, password: seal(source.password) };
  if (!link) return source;
  const same = { ...withoutPassword(link.source), database: source.database };
  return isDeepStrictEqual(same, withoutPassword(source)) && link.source.kind === "mysql"
    ? { ...source, password: link.source.password }
    : source;
}

/** Checks that the plugin's database can be read, then saves how to reach it. */
export async function connectSource(context: Context, actor: Actor, input: unknown): Promise<void> {
  await admit(context, actor);
  const source = await withSavedPassword(context, parseInput(sourceSchema, input));
  await context.db.transaction(lockMirror);
  await withReader(context, source, {}, () => {});
  await context.db.transaction(async (tx) => {
    await lockMirror(tx);
    await tx
      .insert(pluginLink)
      .values({ source })
      .onConflictDoUpdate({ target: pluginLink.only, set: { source, ...nextRound } });
  });
}

export async function surveySource(context: Context, actor: Actor): Promise<Survey> {
  await admit(context, actor);
  const [{ source }, catalog] = await Promise.all([requireLink(context.db), wholeCatalog(context)]);
  return withReader(context, source, RECENT, (reader) => survey(reader, catalog));
}

/** Summarises what the given mapping would read from the plugin's database. Nothing is saved. */
export async function previewMapping(
  context: Context,
  actor: Actor,
  input: unknown,
): Promise<Summary> {
  await admit(context, actor);
  const mapping = parseInput(mappingSchema, input);
  const { source } = await requireLink(context.db);
  return (await readPlayers(context, { source, mapping }, RECENT)).summary;
}

const settings = z.object({ mapping: mappingSchema, everyMinutes: z.literal(REFRESH_MINUTES) });

/** Saves the columns and the schedule, and refreshes at once. */
export async function saveMapping(context: Context, actor: Actor, input: unknown): Promise<void> {
  await admit(context, actor);
  const chosen = parseInput(settings, input);
  const { source } = await requireLink(context.db);
  await withReader(context, source, RECENT, ({ tables }) => requireFit(chosen.mapping, tables));
  await context.db.update(pluginLink).set({ ...chosen, ...nextRound });
  await refreshNow(context, actor);
}
