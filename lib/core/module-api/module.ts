import type { ModuleFile } from "@/lib/content/config/module-file";
import type { KillEvent } from "@/lib/contracts/protocol/events";
import type { Route } from "@/lib/contracts/protocol/routes";
import type { HoldKind } from "@/lib/core/escrow/holds";
import type { ModuleMenu } from "@/lib/core/game-menu/module-menu";
import type { PlayerTurn, Turn } from "@/lib/core/ledger/command";
import type { Operation } from "@/lib/core/ledger/rules";
import type { Asset } from "@/lib/platform/base/asset";
import type { Manifest, ModuleId } from "@/lib/platform/base/manifests";
import type { Context } from "@/lib/platform/db/context";
import type { Db } from "@/lib/platform/db/database";
import type { Locale } from "@/lib/platform/i18n/locales";
import type { MessageKey } from "@/lib/platform/i18n/translator";
import type { Site } from "@/lib/platform/site/site";
import type { AssetLook, AssetLooks, MarketRules } from "./asset-hooks";
import type { GameEventKind } from "./game-events";
import type { ItemKeeper } from "./item-keeper";

export interface ModulePage {
  href: string;
  /**
   * `site` is the main navigation. The others are the tabs of those pages. In the market, a module's
   * pages are tabs of their own beside a switch, and "Sell" there leads to its page of the vault.
   */
  menu: "site" | "admin" | "staff" | "market" | "vault";
  /** The link's text. By default it is the module's name. */
  title?: MessageKey;
}

export interface ModuleJob {
  /** Completes the log message "Failed …" when the job throws. Example: "running the clock". */
  doing: string;
  everyMs: number;
  /** Every instance of the site runs it, so it must be safe to run twice at once. */
  run: (site: Site, stopping: AbortSignal) => Promise<unknown>;
}

/** Something that an admin should put right. */
export interface ModuleConcern {
  tone: "bad" | "warning" | "waiting";
  /** A whole sentence, which names the module. */
  text: string;
  /** The page that says more. */
  href: string;
  /** The server whose card at /admin/servers shows it too. */
  serverId?: number;
}

/** The transaction that turns a module on or off. */
export type Switching = Pick<Turn, "tx" | "now" | "actor">;

/** A world that came back with this mark. Whatever was done under a higher one may be undone. */
export interface Rollback {
  serverId: number;
  claimant: string;
  mark: number;
}

/** What a module does. The core uses none of it while the module is off, except where noted. */
interface Behaviour {
  /** The pages that get a link in a menu. */
  pages?: readonly ModulePage[];
  /** The page of one contest, to which the notice of a prize links. */
  contestPage?: (contest: string) => string;
  /** What the module adds to the menu in the game. */
  menu?: ModuleMenu;
  /** The module's routes under /api/v1 by operation id, for the OpenAPI document. */
  routes?: Record<string, Route>;
  /** The files that the module adds to the versioned config. */
  files?: readonly ModuleFile[];
  jobs?: readonly ModuleJob[];
  /** The module's kinds of escrow hold. They are used even while the module is off. */
  holds?: readonly HoldKind[];
  /**
   * The name and picture of one of the module's assets, from the asset's own name. History uses this
   * even while the module is off.
   */
  describeAsset?: (asset: Asset, locale: Locale) => AssetLook;
  /** For assets that have more data than their name. It too is used while the module is off. */
  assetLooks?: AssetLooks;
  /** What one of its operations was for, in plain text for the log. It is asked even while it is off. */
  explainOperation?: (
    operation: Pick<Operation, "kind" | "detail">,
    locale: Locale,
  ) => string | undefined;
  /** What it adds to the market's rules, for its tradable assets. */
  marketRules?: MarketRules;
  /** Lets other modules pay the game's plain items as its assets, even while it is off. */
  itemKeeper?: ItemKeeper;
  /** More types of event that game servers may send to `POST /api/v1/events`. */
  gameEvents?: readonly GameEventKind[];
  /** Called once for each batch of kills, in the batch's transaction. The killers are locked. */
  onKills?: (turn: Turn, kills: readonly KillEvent[]) => Promise<void>;
  /**
   * Called with the cards drawn from packs or boosters, in the opening's transaction. The player is
   * locked.
   */
  onPulls?: (turn: PlayerTurn, cardIds: readonly string[]) => Promise<void>;
  /**
   * Called each time a server reports its world's mark, even while the module is off. It returns
   * how many things it has put in doubt. Nothing is locked yet.
   */
  onRollback?: (turn: Turn, rollback: Rollback, db: Db) => Promise<number>;
  /** The module's deposits that wait for staff, and the staff's page where they are decided. */
  heldDeposits?: {
    href: string;
    count: (db: Db) => Promise<{ serverId: number; count: number }[]>;
  };
  /**
   * Says why a player's deliveries of the module's items wait, by id, where the core cannot know
   * why. It is asked even while the module is off.
   */
  explainWaits?: (db: Db, player: string, locale: Locale) => Promise<Map<string, string>>;
  /** What needs an admin's attention now, for the dashboard. */
  concerns?: (context: Context, locale: Locale) => Promise<ModuleConcern[]>;
  /** What an admin must know before turning the module on. It is listed beside the switch. */
  caveats?: { title: MessageKey; lead: MessageKey; items: readonly MessageKey[] };
  /** Says what turning the module off would interrupt, if anything, in words for the admin. */
  offWarning?: (db: Db, locale: Locale) => Promise<string | undefined>;
  /** Called when the module is turned on or off, in the transaction that switches it. */
  onSwitch?: (turn: Switching, isOn: boolean) => Promise<void>;
}

/** All that the core knows of an optional module: its manifest, and what it does. */
export type Module<Own extends Manifest = Manifest & { id: ModuleId }> = Own & Behaviour;

export const filesOf = (modules: readonly Module[]): ModuleFile[] =>
  modules.flatMap(({ files = [] }) => files);
