import { CAN_RECEIVE } from "../game/items";
import { isCrash, isParseError, withoutColors } from "../game/replies";
import { wordsOf } from "../options";
import { guardSteps, newGuard, raiseMark, runGuarded } from "./attempts";
import {
  detailOf,
  isUnparsed,
  refused,
  withoutSlash,
  type Ending,
  type Handover,
} from "./handover";
import { aimedAtSelf, gameNameOf, isPlainName, unsafeName } from "./names";
import { runUnguarded } from "./run-unguarded";

/** Those that always store a result, as a guard needs. A plugin's does not, nor does `function`. */
const GUARDABLE = new Set(
  `advancement attribute effect experience give loot particle playsound recipe say
  scoreboard summon tag team tellraw title xp`.split(/\s+/),
);

/** How EssentialsX, Paper and the game begin a complaint. Part of the command may have worked. */
export const COMPLAINT =
  /^(error|erreur)\b|^an (internal|unexpected) error|^no (player|entity) was found|^unknown function/i;

export const isComplaint = (reply: string): boolean =>
  isParseError(reply) || isCrash(reply) || COMPLAINT.test(withoutColors(reply));

export const isGift = (command: string): boolean =>
  /^(loot )?give /.test(wordsOf(command).join(" "));

export function isAllowed(command: string, allowed: readonly string[][]): boolean {
  const words = wordsOf(command);
  return allowed.some((start) => start.every((word, at) => word === "*" || word === words[at]));
}

const runWithoutGuard = (handover: Handover, command: string) =>
  runUnguarded(handover, command, async (reply) => {
    const detail = detailOf(reply);
    if (isParseError(reply) && !isCrash(reply))
      return { result: "failed", reason: "refused", detail };
    if (isComplaint(reply)) return { result: "uncertain", reason: "refused", detail };
    const mark = await raiseMark(handover.bridge, handover.game).catch(() => undefined);
    return { result: "done", detail, mark };
  });

export async function runReward(handover: Handover): Promise<Ending> {
  const { bridge, game, delivery } = handover;
  const { claim, player } = delivery;
  // The text is empty where the site found the name unsafe.
  const text = withoutSlash(delivery.text);
  const template = withoutSlash(delivery.template ?? text);
  const command = text || template;
  const [root = ""] = wordsOf(command);
  if (/\p{Cc}/u.test(command) || Buffer.byteLength(command) > game.rcon.maxBytes)
    return refused(`RCON takes one line of up to ${game.rcon.maxBytes} bytes.`);
  if (!isAllowed(command, bridge.settings.allowedCommands)) {
    const detail = `Restart the bridge with --allow-command "${root.slice(0, 100)}", then retry it.`;
    bridge.log(`A reward's command is not allowed. ${detail}`);
    return { result: "failed", reason: "not_allowed", detail };
  }
  // The site has yet to hear of a rename, and wrote a name that may now be someone else's.
  if (bridge.online.get(player.uuid)?.name !== player.name)
    return { result: "deferred", reason: "offline" };

  const name = template.includes("%player%") ? await gameNameOf(handover) : undefined;
  const asWritten = () =>
    name === undefined || (text && name === player.name)
      ? runWithoutGuard(handover, command)
      : unsafeName(handover, name);
  const aimed =
    name === undefined || isPlainName(name) ? command : aimedAtSelf(template, player.uuid, name);
  if (!GUARDABLE.has(root) || aimed === undefined) return asWritten();

  const guard = newGuard();
  const steps = [
    // `say` speaks in the name of whoever runs it.
    `${root === "say" ? "if entity" : "as"} ${player.uuid}`,
    ...(isGift(command) ? [CAN_RECEIVE] : []),
    // A `give` of over 100 stacks gives nothing, yet succeeds, with a result of 0.
    guardSteps(guard, root === "give" ? "result" : "success"),
  ];
  const guarded = game.execute(steps.join(" "), aimed.replace(/^minecraft:/, ""));
  if (!game.fits(guarded)) return asWritten();
  const attempt = { kind: "delivery", guard, claim } as const;
  const { verdict, reply } = await runGuarded(bridge, game, attempt, guarded);
  if (verdict !== "not_run") return undefined;
  if (!isUnparsed(handover, reply)) return { result: "deferred", reason: "interrupted" };
  // It may be written for the plugin that took the name over, as `give Alice DIAMOND 5` is.
  return game.dialect.isPaper ? asWritten() : refused(reply);
}
