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

/**
 * Commands that always store a result, which a guard needs. Plugin commands and `function` do not.
 */
const GUARDABLE = new Set(
  `advancement attribute effect experience give loot particle playsound recipe say
  scoreboard summon tag team tellraw title xp`.split(/\s+/),
);

/**
 * How an error message from EssentialsX, Paper or the game begins. Part of the command may have
 * worked all the same.
 */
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
  // The site sends an empty `text` if the player's name is unsafe in a command.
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
  // The player was renamed, and the site does not know yet. The command holds the old name, which
  // may belong to someone else.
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
    // `say` shows the name of whoever runs it, so run it as the console rather than as the player.
    `${root === "say" ? "if entity" : "as"} ${player.uuid}`,
    ...(isGift(command) ? [CAN_RECEIVE] : []),
    // A `give` of over 100 stacks gives nothing but counts as a success. Its result of 0 shows
    // that.
    guardSteps(guard, root === "give" ? "result" : "success"),
  ];
  const guarded = game.execute(steps.join(" "), aimed.replace(/^minecraft:/, ""));
  if (!game.fits(guarded)) return asWritten();
  const attempt = { kind: "delivery", guard, claim } as const;
  const { verdict, reply } = await runGuarded(bridge, game, attempt, guarded);
  if (verdict !== "not_run") return undefined;
  if (!isUnparsed(handover, reply)) return { result: "deferred", reason: "interrupted" };
  // On Paper, the command may be meant for a plugin that replaces the game's own. For example,
  // `give Alice DIAMOND 5` is only valid for a plugin.
  return game.dialect.isPaper ? asWritten() : refused(reply);
}
