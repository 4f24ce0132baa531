import { z } from "zod";
import { idField, Refusal } from "@/module-kit/shared";
import { adminCommandOf } from "@/module-kit/site";
import { MAX_SAID_LENGTH } from "./limits";
import { plainLine } from "./plain-line";
import { append, lockMatch, wrongPhase, type Match } from "./store";
import { commands } from "./tables";
import { PLAYERS_SELECTOR } from "./teams";

const request = z.discriminatedUnion("act", [
  z.object({ match: idField, act: z.enum(["heal", "feed"]) }),
  z.object({ match: idField, act: z.literal("say"), text: plainLine(MAX_SAID_LENGTH).min(1) }),
]);

export type Act = z.output<typeof request>["act"];

const ENTRIES = { heal: "healed", feed: "fed", say: "said" } as const;
/** Each effect lasts one tick, and is strong enough to fill the bar. */
const EFFECTS = { heal: "instant_health 1 10", feed: "saturation 1 20" };

/** The game knows who plays only once the first round has started. */
export function actsOpenTo({ isOpen, serverId, round }: Match): Act[] {
  if (!isOpen || serverId === null) return [];
  return round > 0 ? ["heal", "feed", "say"] : ["say"];
}

/**
 * The game's `say` would turn a selector such as `@a` into names. `tellraw` leaves the text as it
 * is, and every version reads this JSON, because a plain line needs no escape but `\"` and `\\`.
 */
function broadcast(text: string): string {
  const parts = ["", { text: "Bingo ", color: "gold", bold: true }, { text, color: "yellow" }];
  return `tellraw @a ${JSON.stringify(parts)}`;
}

/**
 * Heals or feeds the match's players, or says something to the whole server. The command joins the
 * same queue as the hooks, so it runs at most once, and only if the bridge allows it.
 */
export const actInGame = adminCommandOf("bingo", {
  name: "bingo-act",
  input: request,
  async run(turn, given) {
    const match = await lockMatch(turn.tx, given.match);
    const { id, round, serverId } = match;
    if (serverId === null) throw new Refusal("unknown_server", "This match has no game server.");
    if (!actsOpenTo(match).includes(given.act)) throw wrongPhase(match);
    const text =
      given.act === "say"
        ? broadcast(given.text)
        : `effect give ${PLAYERS_SELECTOR} minecraft:${EFFECTS[given.act]} true`;
    await turn.tx
      .insert(commands)
      .values({ matchId: id, round, moment: given.act, scenario: "", text, createdAt: turn.now });
    const detail = given.act === "say" ? { text: given.text } : {};
    await append(turn, match, [{ kind: ENTRIES[given.act], detail }]);
    return { id };
  },
});
