import type { ModuleFile } from "@/lib/content/config/module-file";
import type { Route } from "@/lib/contracts/protocol/routes";
import type { HoldKind } from "@/lib/core/escrow/holds";
import type { Actor } from "@/lib/platform/base/actor";
import type { Db, Tx } from "@/lib/platform/db/database";
import type { Locale } from "@/lib/platform/i18n/locales";
import type { MESSAGES } from "@/lib/platform/i18n/messages";
import type { Site } from "@/lib/platform/site/site";

type Messages = (typeof MESSAGES)["en"];

/** A module's id is also the namespace of its messages. */
export type ModuleId = {
  [Id in keyof Messages]: Messages[Id] extends { module: { name: string; summary: string } }
    ? Id
    : never;
}[keyof Messages];

export interface ModuleJob {
  doing: string;
  everyMs: number;
  run: (site: Site, stopping: AbortSignal) => Promise<unknown>;
}

export interface Switching {
  tx: Tx;
  now: Date;
  actor: Actor;
}

export interface Opening extends Switching {
  /** Already locked. */
  player: string;
}

/** All that the core knows of an optional module, none of which shows while it is off. */
export interface Module {
  id: ModuleId;
  /** Linked from the main navigation. */
  sitePage?: string;
  /** Linked from the admin's tabs. */
  adminPage?: string;
  /** Where a prize of this module links to. */
  contestPage?: (contest: string) => string;
  /** By operation id, for the OpenAPI document. */
  routes?: Record<string, Route>;
  holds?: HoldKind[];
  jobs?: ModuleJob[];
  file?: ModuleFile;
  /** Hears of the cards drawn from packs and boosters, in the transaction that draws them. */
  onPulls?: (turn: Opening, cardIds: readonly string[]) => Promise<void>;
  /** What turning the module off would interrupt, if anything, in words for the admin. */
  offWarning?: (db: Db, locale: Locale) => Promise<string | undefined>;
  /** Hears that the module goes on or off, in the transaction that switches it. */
  onSwitch?: (turn: Switching, isOn: boolean) => Promise<void>;
}

export const filesOf = (modules: readonly Module[]): ModuleFile[] =>
  modules.flatMap(({ file }) => file ?? []);
