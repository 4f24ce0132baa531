import { isDeepStrictEqual } from "node:util";
import { catalogAssets, type Catalog } from "@/lib/content/catalog/catalog";
import { CONFIG_FILES } from "@/lib/content/catalog/finding";
import { renamesSince, requireVersion } from "@/lib/content/config/history";
import {
  formatProblem,
  isError,
  loadConfig,
  loadPublishedConfig,
  type ConfigTexts,
} from "@/lib/content/config/load-config";
import { invertRenames, renamesBetween, type Rename } from "@/lib/content/config/renames";
import { expectVersion, insertVersion, latestVersion } from "@/lib/content/config/versions";
import { auditChange } from "@/lib/core/audit/audit";
import { registerAssets } from "@/lib/core/ledger/register-assets";
import { payDueObjectives } from "@/lib/core/progression/settle";
import { takeOutSecrets } from "@/lib/link/servers/secrets";
import { actorRef, requireAdmin, type Actor } from "@/lib/platform/base/actor";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Context } from "@/lib/platform/db/context";
import { signal } from "@/lib/platform/db/live";
import { lockSetup } from "@/lib/platform/db/migrate";
import { carryEvents } from "./carry-events";
import { activeFiles, completed, restored, withNewIds } from "./module-files";
import { carryOut, planChange } from "./plan-change";

interface Publication {
  files: ConfigTexts;
  note: string;
  /**
   * The version that the author last saw. If omitted, the files replace whichever version is live.
   */
  base?: number;
  renames?: readonly Rename[];
}

export interface Published {
  version: number;
  changed: boolean;
}

/**
 * Loads the files, and refuses them if they have errors. Core files that are identical to `live`
 * are not checked again. Otherwise, a check added since they were published would block a change
 * that only touches a module's file.
 */
export function requireValid(files: ConfigTexts, live?: ConfigTexts): Catalog {
  if (live && CONFIG_FILES.every((name) => files[name] === live[name]))
    return loadPublishedConfig(files);
  const { catalog, problems } = loadConfig(files);
  if (catalog) return catalog;
  throw new Refusal("invalid_config", problems.filter(isError).map(formatProblem).join("\n"));
}

async function addVersion(
  { db, now, random }: Context,
  actor: Actor,
  {
    note,
    base,
    catalog,
    brought,
  }: Pick<Publication, "note" | "base"> & { catalog: Catalog; brought: string[] },
  filesOver: (live: ConfigTexts | undefined) => ConfigTexts,
  renamesFrom: (live: Catalog, version: number) => Promise<Rename[]> | Rename[],
  restoring?: number,
): Promise<Published> {
  const published = await db.transaction(async (tx) => {
    await lockSetup(tx);
    const live = await latestVersion(tx);
    const given = filesOver(live?.files);
    const files = await takeOutSecrets(tx, given);
    const isLive = live && isDeepStrictEqual(live.files, files);
    // A repeated request finds its files already live, and must stop here. If it swapped two ids,
    // running it again would swap them back.
    if (isLive && base !== live.id) return { version: live.id, changed: false };
    if (base !== undefined && base !== live?.id) {
      throw new Refusal("config_conflict", `Version ${live?.id} was published in the meantime.`);
    }
    const plan =
      live &&
      (await planChange(tx, live, catalog, (was) => renamesFrom(was, live.id), now(), restoring));
    // `files` differs from `given` when a password was taken out of it. That counts as a change,
    // although the stored files look the same.
    if (isLive && plan?.renames.length === 0 && files === given)
      return { version: live.id, changed: false };

    const id = plan?.version ?? 1;
    const carried = plan && (await carryOut(tx, plan));
    await registerAssets(tx, catalogAssets(catalog));
    await insertVersion(tx, {
      id,
      files: withNewIds(db, files, brought, plan?.renames ?? []),
      ...carried,
      note,
      author: actorRef(actor),
      createdAt: now(),
    });
    if (live && plan) {
      await auditChange(
        { tx, actor, now: now() },
        restoring === undefined
          ? { action: "config_published", reason: note, detail: { version: id } }
          : { action: "config_restored", reason: note, detail: { version: id, restoring } },
      );
      const shown = await carryEvents(tx, plan, live.createdAt);
      if (!plan.isMirror && !isDeepStrictEqual(plan.live.objectives, plan.next.objectives))
        await payDueObjectives({ tx, catalog: shown, now: plan.now, random, actor });
    }
    await signal(tx, { config: id });
    return { version: id, changed: true };
  });
  expectVersion(db, published.version);
  return published;
}

/** Makes the files the live config, as a new version unless they are live already. */
export async function publishConfig(context: Context, actor: Actor, publication: Publication) {
  requireAdmin(actor);
  const { files, renames = [] } = publication;
  const catalog = requireValid(files, (await latestVersion(context.db))?.files);
  return addVersion(
    context,
    actor,
    { ...publication, catalog, brought: Object.keys(files) },
    (live) => completed(context.db, files, live),
    (live) => renamesBetween(live, catalog, renames),
  );
}

/** Publishes an old version's files again, and undoes the renames made since that version. */
export async function restoreVersion(
  context: Context,
  actor: Actor,
  { version, ...request }: { version: number; base: number; note: string },
) {
  requireAdmin(actor);
  const { files } = await requireVersion(context.db, version);
  const catalog = loadPublishedConfig(files);
  return addVersion(
    context,
    actor,
    { ...request, catalog, brought: activeFiles(context.db) },
    (live) => restored(context.db, files, live),
    async (_, live) => invertRenames(await renamesSince(context.db, version, live)),
    version,
  );
}
