import type { MenuScreen } from "@/lib/contracts/protocol/menus";
import type { PlayerTurn } from "@/lib/core/ledger/command";
import type { Asset, Stack } from "@/lib/platform/base/asset";
import type { ModuleId } from "@/lib/platform/base/manifests";
import type { Db, Tx } from "@/lib/platform/db/database";
import { everyModule, isModuleOn } from "./switches";

/** Counts of the game's plain items, by id. */
export type Materials = Readonly<Record<string, number>>;

/**
 * What a module offers if it keeps the game's items in players' vaults, so that other modules can pay
 * such items. Items belong to a server, since a network may keep those of its servers apart. With
 * null, they belong where a new server's would.
 */
export interface ItemKeeper {
  /** The page where a player sells their items, or sends some of them to the game. */
  page: string;
  /** The page that tells an admin why a server is not ready. */
  adminPage: string;
  /** Gives each of these ids an asset, even while the module is off. It leaves out what is no item. */
  register: (tx: Tx, server: number | null, ids: readonly string[]) => Promise<Map<string, Asset>>;
  /** A player's items that belong to this server, and how many stacks are on their way there. */
  contents: (
    db: Db,
    server: number | null,
    player: string,
  ) => Promise<{ stacks: Stack[]; underWay: number }>;
  /** Why this server cannot be handed any item now. `stopped` lasts until staff have decided. */
  obstacle: (db: Db, server: number) => Promise<"not_ready" | "stopped" | undefined>;
  /** Queues a player's items for this server. Each stack arrives once the player has a free slot. */
  send: (turn: PlayerTurn, server: number) => Promise<{ sent: Stack[]; left: number }>;
  /** The bridge's task that sends what fits in the inventory now: these materials, or everything. */
  task: (server: number, materials?: Materials) => NonNullable<MenuScreen["task"]>;
}

export type ItemObstacle = "off" | "no_server" | "not_ready" | "stopped";

/** The keeper of the game's items, with the id of its module, which may be off. */
export function itemKeeper(): ItemKeeper & { id: ModuleId } {
  const owner = everyModule().find((one) => one.itemKeeper);
  if (!owner?.itemKeeper) throw new Error("No installed module keeps the game's items.");
  return { ...owner.itemKeeper, id: owner.id };
}

/** Why the items that belong to this server must stay on the site for now, if they must. */
export async function whyItemsWait(
  db: Db,
  server: number | null,
): Promise<ItemObstacle | undefined> {
  const keeper = itemKeeper();
  if (!isModuleOn(db, keeper.id)) return "off";
  return server === null ? "no_server" : keeper.obstacle(db, server);
}
