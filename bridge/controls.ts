import type { Bridge } from "./context";
import type { Game } from "./game/game";
import { TRIGGERS } from "./game/scoreboard";

/** An online player who has asked for something. */
export interface Asker {
  bridge: Bridge;
  game: Game;
  uuid: string;
}

/** A player's use of a trigger. */
export interface Request extends Asker {
  /** The trigger's score. It is 1 unless the player used `/trigger … set`. */
  value: number;
}

export type Action = (request: Request) => Promise<void>;

/** What a module lets players do in the game. None of it exists while the module is off. */
export interface Controls {
  /** Its own triggers. The one named `dig` is typed as `/trigger classeur.dig`. */
  triggers?: Readonly<Record<string, Action>>;
  /** What the core's triggers do with a hand that holds no card, pack or booster. */
  otherHand?: Partial<Record<"deposit" | "sell", Action>>;
  /** What the site's menu may hand over, as `<module>.<name>`. Each task checks its own terms. */
  tasks?: Readonly<Record<string, (asker: Asker, terms: unknown) => Promise<void>>>;
}

const activeControls = ({ controls, profile }: Bridge) =>
  [...controls].filter(([module]) => profile?.modules?.includes(module));

const triggersOf = (all: Iterable<[string, Controls]>) =>
  new Map(
    [...all].flatMap(([, { triggers = {} }]) =>
      Object.entries(triggers).map(([name, action]) => [`${TRIGGERS.link}.${name}`, action]),
    ),
  );

/** The triggers of the modules that are on, by objective. */
export const moduleTriggers = (bridge: Bridge) => triggersOf(activeControls(bridge));

/** The objectives of the triggers whose module is off. None is known to be before the site says. */
export function idleTriggers(bridge: Bridge): string[] {
  const active = moduleTriggers(bridge);
  const known = bridge.profile ? [...triggersOf(bridge.controls).keys()] : [];
  return known.filter((objective) => !active.has(objective));
}

export const moduleTasks = (bridge: Bridge) =>
  new Map(
    activeControls(bridge).flatMap(([module, { tasks = {} }]) =>
      Object.entries(tasks).map(([name, task]) => [`${module}.${name}`, task]),
    ),
  );

/** If several modules want the hand, the first to be installed has it. */
export const otherHandAction = (bridge: Bridge, trigger: "deposit" | "sell"): Action | undefined =>
  activeControls(bridge).flatMap(([, { otherHand }]) => otherHand?.[trigger] ?? [])[0];
