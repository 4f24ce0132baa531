import { and, asc, gt, lte, max, or } from "drizzle-orm";
import { actorRef, type Actor } from "@/lib/platform/base/actor";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Db } from "@/lib/platform/db/database";
import { UNKNOWN_VERSION, type Newer } from "./draft";
import { composeRenames, type Rename } from "./renames";
import { configVersions, hasRenames, movesMilestones } from "./tables";
import { findVersion, type Version } from "./versions";

export async function requireVersion(db: Db, id: number): Promise<Version> {
  const version = await findVersion(db, id);
  if (!version) throw new Refusal("unknown_version", `There is no version ${id}.`);
  return version;
}

/** The renames made after `version`, up to and including `later`, combined into one list. */
export async function renamesSince(db: Db, version: number, later: number): Promise<Rename[]> {
  const rows = await stepsSince(db, version, later);
  return rows.reduce<Rename[]>((total, { renames }) => composeRenames(total, renames), []);
}

/**
 * The versions after `version`, up to and including `later`, that renamed an id or moved a
 * milestone. The oldest comes first.
 */
export const stepsSince = (db: Db, version: number, later: number) =>
  db
    .select({ renames: configVersions.renames, milestoneMoves: configVersions.milestoneMoves })
    .from(configVersions)
    .where(
      and(
        gt(configVersions.id, version),
        lte(configVersions.id, later),
        or(hasRenames, movesMilestones),
      ),
    )
    .orderBy(asc(configVersions.id));

/** The live version, or null if it is the version `known` that the caller already has. */
export async function newerThan(db: Db, known: number, caller?: Actor): Promise<Newer | null> {
  const [{ id } = { id: known }] = await db
    .select({ id: max(configVersions.id) })
    .from(configVersions);
  if (id === known || id === null) return null;
  const { files, author } = await requireVersion(db, id);
  const renames = known === UNKNOWN_VERSION ? [] : await renamesSince(db, known, id);
  return { version: id, files, renames, ...(caller && { isOwn: author === actorRef(caller) }) };
}

/** A version's files, along with the files of the version before it. */
export async function versionChanges(db: Db, id: number) {
  const { files, renames } = await requireVersion(db, id);
  return { before: (await findVersion(db, id - 1))?.files ?? {}, after: files, renames };
}

export type VersionChanges = Awaited<ReturnType<typeof versionChanges>>;
