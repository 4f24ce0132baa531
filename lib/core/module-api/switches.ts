import { AsyncResource } from "node:async_hooks";
import { like, ne } from "drizzle-orm";
import { requireAdmin, type Actor } from "@/lib/platform/base/actor";
import { moduleKindOf } from "@/lib/platform/base/asset";
import { installedManifests, installManifests, type ModuleId } from "@/lib/platform/base/manifests";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Context } from "@/lib/platform/db/context";
import type { Db } from "@/lib/platform/db/database";
import { signal, type LiveHub } from "@/lib/platform/db/live";
import { siteValues } from "@/lib/platform/db/tables";
import type { Locale } from "@/lib/platform/i18n/locales";
import type { Module } from "./module";

const RETRY_MS = 1000;
const NONE: readonly Module[] = [];

interface Switches {
  installed: readonly Module[];
  active: readonly Module[];
  /**
   * `begun` numbers each read of the switches, and `shown` is the read that `active` comes from.
   * They keep a slow read from overwriting a later one.
   */
  begun: number;
  shown: number;
}

// On the global object, because the CLI and Next.js are separate bundles in one process.
const known = ((globalThis as { classeurModules?: WeakMap<Db, Switches> }).classeurModules ??=
  new WeakMap<Db, Switches>());

export const switchName = (id: string) => `module:${id}` as const;

async function readSwitches(db: Db): Promise<void> {
  const switches = known.get(db);
  if (!switches) return;
  const reading = ++switches.begun;
  const rows = await db
    .select()
    .from(siteValues)
    .where(like(siteValues.name, switchName("%")));
  if (reading < switches.shown) return;
  switches.shown = reading;
  switches.active = switches.installed.filter(({ id }) =>
    rows.some(({ name, value }) => name === switchName(id) && value === "on"),
  );
}

/** Installs the modules and reads which are on. Reads that again at each `everything` signal. */
export async function installModules(db: Db, installed: readonly Module[], live?: LiveHub) {
  installManifests(installed);
  known.set(db, { installed, active: [], begun: 0, shown: 0 });
  let retry: NodeJS.Timeout | undefined;
  // Bound to this async context. The embedded database delivers a signal from inside the
  // transaction that is ending, and the read must not join that transaction.
  const refresh: () => void = AsyncResource.bind(() => {
    clearTimeout(retry);
    readSwitches(db).catch(() => (retry = setTimeout(refresh, RETRY_MS).unref()));
  });
  live?.subscribe({
    onSignal: ({ everything }) => everything && refresh(),
    onClose: () => clearTimeout(retry),
  });
  await readSwitches(db);
}

export const installedModules = (db: Db): readonly Module[] => known.get(db)?.installed ?? NONE;

/** `installModules` installs each whole module as its own manifest. */
export const everyModule = () => installedManifests() as readonly Module[];

/**
 * The module that declares this asset's kind, whether it is on or off. Unlike `installedModules`,
 * it needs no database, and so works inside a transaction.
 */
export function moduleOfAsset(asset: string): Module | undefined {
  const owner = moduleKindOf(asset)?.module;
  return owner ? everyModule().find(({ id }) => id === owner) : undefined;
}

export const activeModules = (db: Db): readonly Module[] => known.get(db)?.active ?? [];

export const isModuleOn = (db: Db, id: ModuleId): boolean =>
  activeModules(db).some((module) => module.id === id);

export function requireModule(db: Db, id: ModuleId): void {
  if (!isModuleOn(db, id)) throw new Refusal("not_found", "There is no such route.");
}

function moduleNamed(db: Db, id: string): Module {
  const found = installedModules(db).find((module) => module.id === id);
  if (found) return found;
  const ids = installedModules(db).map((module) => module.id);
  throw new Refusal("not_found", `There is no such module. Choose from: ${ids.join(", ")}.`);
}

/** What turning a module off would interrupt, if anything. */
export async function offWarning({ db }: Context, actor: Actor, id: string, locale: Locale) {
  requireAdmin(actor);
  const found = moduleNamed(db, id);
  return isModuleOn(db, found.id) ? found.offWarning?.(db, locale) : undefined;
}

/** Turns a module on or off. Turning it off deletes none of its data. */
export async function switchModule({ db, now }: Context, actor: Actor, id: string, isOn: boolean) {
  requireAdmin(actor);
  const { onSwitch } = moduleNamed(db, id);
  const value = isOn ? "on" : "off";
  await db.transaction(async (tx) => {
    const changed = await tx
      .insert(siteValues)
      .values({ name: switchName(id), value })
      .onConflictDoUpdate({
        target: siteValues.name,
        set: { value },
        setWhere: ne(siteValues.value, value),
      })
      .returning();
    if (changed.length > 0) await onSwitch?.({ tx, now: now(), actor }, isOn);
    await signal(tx, { everything: true });
  });
  await readSwitches(db);
}

/** Turns on every module that has never been switched. The demo uses this. */
export async function switchOnByDefault(db: Db): Promise<void> {
  const rows = installedModules(db).map(({ id }) => ({ name: switchName(id), value: "on" }));
  await db.insert(siteValues).values(rows).onConflictDoNothing();
  await readSwitches(db);
}
