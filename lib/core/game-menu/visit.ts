import type { z } from "zod";
import type { menuRequest, MenuScreen } from "@/lib/contracts/protocol/menus";
import type { PlayerCommand } from "@/lib/core/ledger/command";
import type { Actor } from "@/lib/platform/base/actor";
import type { Context } from "@/lib/platform/db/context";
import type { Voice } from "./voice";

/** One player's call to the menu. */
export interface Visit
  extends Voice, Pick<z.output<typeof menuRequest>, "held" | "price" | "online"> {
  context: Context;
  player: string;
  /** The game server on which the player is. */
  server: Actor & { kind: "server" };
  /** In a mirror, the plugin runs the game, so the menu only shows the binder and the boards. */
  isMirror: boolean;
  isFrozen: boolean;
  /** False for a player whose name anyone could take. They may then only look, and open packs. */
  mayDeal: boolean;
  /** Whether that server's bridge can carry out a module's task, such as `mining.dig`. */
  can: (task: string) => boolean;
  /** Runs one of the site's own commands for the player, under the call's idempotency key. */
  run: <Answer>(command: PlayerCommand<Answer>, input: unknown) => Promise<Answer>;
}

export type Screen = Pick<MenuScreen, "title" | "buttons"> & Partial<MenuScreen>;

/** Has the bridge carry out a task in place of showing a screen. Ask `visit.can` first. */
export const handOver = (name: string, terms: object = {}): Screen => ({
  title: "",
  buttons: [],
  task: { name, terms },
});
