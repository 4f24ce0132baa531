import { isSafeInCommand } from "@/lib/contracts/minecraft/identity";
import { ESSENTIALS_COMMANDS, type MoneyOrder } from "@/lib/contracts/protocol/money";
import * as balances from "../game/balances";
import { isCrash, withoutColors } from "../game/replies";
import { readSums } from "../game/sums";
import { wordsOf } from "../options";
import { pause } from "../pacing";
import { runAtConsole } from "./console";
import { detailOf, refused, withoutSlash, type Ending, type Handover } from "./handover";
import { gameNameOf } from "./names";
import { isComplaint } from "./run-reward";
import { runUnguarded } from "./run-unguarded";
import { objectionTo } from "./templates";

/**
 * How many times the balance is read after a move. A plugin that uses a database may show the new
 * balance a little after it has answered.
 */
const LOOKS_AFTER = 3;

const PRESET = Object.values(ESSENTIALS_COMMANDS).map((command) =>
  wordsOf(command.replace(/ %.*/, "")),
);

const quoted = (reply: string, length = 200) => `"${withoutColors(reply).slice(0, length)}"`;

/**
 * Formats a balance for staff: as a figure if it is unambiguous, otherwise as the plugin's reply.
 */
function shown(balance: balances.Balance): string {
  const cents = balances.certainCents(balance);
  return cents === undefined ? quoted(balance.reply, 120) : (cents / 100).toFixed(2);
}

/**
 * The player's name, if it is safe to ask EssentialsX about it. EssentialsX ignores case, so in
 * offline mode a name could also match a second player.
 */
async function unambiguousName(handover: Handover): Promise<string | undefined> {
  const name = await gameNameOf(handover);
  const namesakes = [...handover.bridge.online.values()].filter(
    (player) => player.name.toLowerCase() === name.toLowerCase(),
  );
  return isSafeInCommand(name) && namesakes.length === 1 ? name : undefined;
}

async function askBalance(handover: Handover, order: MoneyOrder) {
  const { bridge, game, delivery } = handover;
  const isEssentials = order.confirmation === null;
  async function ask(command: string): Promise<balances.Balance> {
    const reply = await runAtConsole(bridge, game, command);
    if (isComplaint(reply)) return { reply, sums: [] };
    return isEssentials
      ? balances.readEssentialsBalance(reply)
      : balances.readBalance(reply, delivery.player, bridge.settings.decimalMark);
  }
  const balance = await ask(order.balance);
  // EssentialsX hides a vanished player who is asked for by UUID, but not by their exact name.
  const name = isEssentials && balance.sums.length === 0 && (await unambiguousName(handover));
  return name ? ask(order.balance.replace(delivery.player.uuid, name)) : balance;
}

/**
 * Returns a failure if the move must not be tried: the balance is too imprecise to confirm it
 * afterwards, or may not cover a top-up.
 */
function doubtAbout({ delivery }: Handover, order: MoneyOrder, before: balances.Balance): Ending {
  const answer = `the answer to ${order.balance}: ${quoted(before.reply)}`;
  if (!before.sums.some(({ isRounded }) => isRounded) && !balances.isExact(before))
    return refused(`No balance in ${answer}`);
  if (!balances.isExact(before))
    return refused(`Have the plugin print balances in full. It is shortened in ${answer}`);
  // Check the funds here, because EssentialsX would overdraw, down to its min-money of -10,000.
  const isCovered = delivery.kind !== "top_up" || balances.covers(before, order.amount);
  if (isCovered === false) return { result: "failed", reason: "insufficient_funds" };
  if (isCovered) return undefined;
  const remedy =
    before.sums.length > 1
      ? "Use a command that prints no other number."
      : "If its decimal mark is in doubt, restart the bridge with --decimal-mark.";
  return refused(`The balance can be read in two ways in ${answer} ${remedy}`);
}

/**
 * Whether the plugin's reply claims that the money moved. EssentialsX needs no confirmation text:
 * in all its languages, only a success gives the amount followed by the new balance.
 */
function saysItMoved(reply: string, { amount, confirmation }: MoneyOrder, player: string): boolean {
  if (isComplaint(reply)) return false;
  if (confirmation === null) return readSums(reply).slice(0, -1).includes(amount);
  const [words, name] = [confirmation.toLowerCase(), player.toLowerCase()];
  const said = withoutColors(reply).toLowerCase();
  // Ignore the player's name if it contains the confirmation text. Otherwise a refusal that names a
  // player called "Removed" would read as a success.
  return !!words && (name.includes(words) ? said.replaceAll(name, " ") : said).includes(words);
}

/**
 * A move is done only if the plugin says so and the balance has changed by exactly the amount.
 * Neither is enough alone. A plugin can report a move that another plugin has vetoed, and a player
 * can spend the same amount at that instant.
 */
async function judge(
  handover: Handover,
  order: MoneyOrder,
  before: balances.Balance,
  reply: string,
) {
  const { bridge, delivery } = handover;
  const change = delivery.kind === "top_up" ? -order.amount : order.amount;
  const hasMoved = (to: balances.Balance) => balances.hasMoved(before, to, change);
  const isClaimed = saysItMoved(reply, order, delivery.player.name);
  let after =
    isClaimed && order.confirmation === null ? balances.readEssentialsBalance(reply) : before;
  for (let looks = 0; looks < LOOKS_AFTER && !hasMoved(after); looks++) {
    if (looks > 0) await pause(bridge.timing.pollMs, bridge.stopping);
    after = await askBalance(handover, order);
  }
  const detail = detailOf(`${shown(before)} → ${shown(after)}: ${quoted(reply)}`);
  if (isClaimed && hasMoved(after)) return { result: "done", detail } as const;
  // A move has failed for certain only if the balance is unchanged. That goes for a parse error
  // too, because a nickname in the reply can look like one.
  return isComplaint(reply) && !isCrash(reply) && balances.stands(before, after)
    ? ({ result: "failed", reason: "refused", detail } as const)
    : ({ result: "uncertain", reason: "unconfirmed", detail } as const);
}

/**
 * Runs a top-up or a cash-out at most once. It does not raise the mark, because economy plugins
 * save their data separately, and a rollback of the world does not undo it.
 */
export async function moveMoney(handover: Handover): Promise<Ending> {
  const { bridge, delivery } = handover;
  const { settings } = bridge;
  if (!delivery.money) return refused("The site gave no amount.");
  const order = { ...delivery.money, balance: withoutSlash(delivery.money.balance) };
  const command = withoutSlash(delivery.text);
  const allowed = [...PRESET, ...settings.allowedCommands];
  const objection =
    (await objectionTo(handover, order.balance, allowed)) ??
    (await objectionTo(handover, command, allowed));
  if (objection) return objection;

  const before = await askBalance(handover, order);
  return (
    doubtAbout(handover, order, before) ??
    runUnguarded(handover, command, (reply) => judge(handover, order, before, reply))
  );
}
