import { errorMessage } from "@/lib/platform/base/operator-error";
import { say } from "../chat/messages";
import { isOutage, type Bridge } from "../context";
import { moduleTriggers, type Action, type Request } from "../controls";
import type { Game } from "../game/game";
import { GameLost } from "../game/rcon";
import { findPlayers, scoresOf, TRIGGERS } from "../game/scoreboard";
import { sendSightings } from "../reporting/courier";
import { SiteError } from "../site/client";
import { createActions } from "./actions";
import { addSighting } from "./kills";

const NAMES = Object.keys(TRIGGERS) as (keyof typeof TRIGGERS)[];

const MESSAGE_BY_REFUSAL: Record<string, string> = {
  offline_login_disabled: "sign_in.disabled",
  insufficient_balance: "opening.no_pack",
  account_frozen: "errors.frozen",
  rate_limited: "errors.too_fast",
  item_void: "errors.void_item",
  not_found: "errors.unknown_item",
  unknown_asset: "errors.unknown_item",
  not_openable: "errors.unknown_item",
};

async function answer(request: Request, action: Action) {
  const { bridge, uuid } = request;
  try {
    const { sightings } = bridge.journal.state;
    const isUnannounced = sightings.some(({ player, kill }) => !kill && player.uuid === uuid);
    if (isUnannounced) await sendSightings(bridge);
    await action(request);
  } catch (error) {
    if (error instanceof GameLost) return;
    // A site restored from a backup may have forgotten this player. Report their join again, so
    // that their next try works.
    const player = bridge.online.get(uuid);
    if (player && error instanceof SiteError && error.code === "unknown_player")
      addSighting(bridge, player);
    const key = error instanceof SiteError ? MESSAGE_BY_REFUSAL[error.code] : undefined;
    await say(bridge, uuid, key ?? "errors.unavailable");
    if (!key) throw error;
  }
}

/**
 * Answers players' `/trigger` commands outside the polling loop, so a slow site does not stall it.
 */
export function watchTriggers(bridge: Bridge) {
  const actions = createActions();
  const own = NAMES.map((name): [string, Action] => [TRIGGERS[name], actions[name]]);
  const allTriggers = () => [...own, ...moduleTriggers(bridge)];
  const underWay = new Map<string, Promise<void>>();

  async function serve(game: Game, uuid: string): Promise<void> {
    const scores = await scoresOf(game, uuid);
    for (const [objective, action] of allTriggers()) {
      const value = scores?.get(objective);
      if (!value) continue;
      // The game locks a trigger from its use until it is enabled again, so this reset cannot wipe
      // a second use.
      const reset = game.as(uuid, `scoreboard players set @s ${objective} 0`);
      if (!(await game.run(reset)).includes(`[${objective}]`)) continue;
      await game.run(game.as(uuid, `scoreboard players enable @s ${objective}`));
      await answer({ bridge, game, uuid, value }, action);
    }
  }

  function complain(error: unknown): void {
    if (!isOutage(error)) bridge.log(`Trouble answering a player: ${errorMessage(error)}`);
  }

  return {
    /** Lets everyone use the triggers. Operators see an echo only if one was locked for someone. */
    async enable(game: Game): Promise<void> {
      for (const [objective] of allTriggers())
        await game.run(`scoreboard players enable @a ${objective}`);
    },
    async poll(game: Game): Promise<void> {
      const atRest = allTriggers().map(([objective]) => `${objective}=0`);
      const asking = await findPlayers(game, "@a", `unless entity @s[scores={${atRest.join()}}]`);
      for (const uuid of asking) {
        if (underWay.has(uuid) || !bridge.online.has(uuid)) continue;
        const serving = serve(game, uuid).catch(complain);
        underWay.set(
          uuid,
          serving.finally(() => underWay.delete(uuid)),
        );
      }
    },
    finish: () => Promise.all(underWay.values()),
  };
}
