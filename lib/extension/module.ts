import type { Actor } from "@/lib/base/actor";
import type { ModuleFile } from "@/lib/config/module-file";
import type { Tx } from "@/lib/db/database";
import type { MESSAGES } from "@/lib/i18n/messages";
import type { Route } from "@/lib/protocol/routes";
import type { Site } from "@/lib/site/site";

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

export interface Opening {
  tx: Tx;
  now: Date;
  actor: Actor;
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
  /** By operation id, for the OpenAPI document. */
  routes?: Record<string, Route>;
  jobs?: ModuleJob[];
  file?: ModuleFile;
  /** Hears of the cards drawn from packs and boosters, in the transaction that draws them. */
  onPulls?: (turn: Opening, cardIds: readonly string[]) => Promise<void>;
}

export const filesOf = (modules: readonly Module[]): ModuleFile[] =>
  modules.flatMap(({ file }) => file ?? []);
