import { ESSENTIALS_COMMANDS, type MoneyOrder } from "@/lib/contracts/protocol/money";
import * as balances from "../game/balances";
import { isCrash, withoutColors } from "../game/replies";
import { readSums } from "../game/sums";
import { wordsOf } from "../options";
import { pause } from "../pacing";
import { runAtConsole } from "./console";
import { detailOf, refused, withoutSlash, type Ending, type Handover } from "./handover";
import { isComplaint } from "./run-reward";
import { runUnguarded } from "./run-unguarded";
import { objectionTo } from "./templates";

/** A plugin with a database may show the new balance a little after it has answered. */
const LOOKS_AFTER = 3;

const PRESET = Object.values(ESSENTIALS_COMMANDS).map((command) =>
  wordsOf(command.replace(/ %.*/, "")),
);

const quoted = (reply: string, length = 200) => `"${withoutColors(reply).slice(0, length)}"`;

/** For staff: a figure only where the reply can mean nothing else, and otherwise its very words. */
function shown(balance: balances.Balance): string {
  const cents = balances.certainCents(balance);
  return cents === undefined ? quoted(balance.reply, 120) : (cents / 100).toFixed(2);
}

async function askBalance({ bridge, game, delivery }: Handover, order: MoneyOrder) {
  const reply = await runAtConsole(bridge, game, order.balance);
  if (isComplaint(reply)) return { reply, sums: [] };
  return order.confirmation === null
    ? balances.readEssentialsBalance(reply)
    : balances.readBalance(reply, delivery.player, bridge.settings.decimalMark);
}

/** Why nothing is to be run, if this balance could not confirm the move or may not cover it. */
function doubtAbout({ delivery }: Handover, order: MoneyOrder, before: balances.Balance): Ending {
  const answer = `the answer to ${order.balance}: ${quoted(before.reply)}`;
  if (!before.sums.some(({ isRounded }) => isRounded) && !balances.isExact(before))
    return refused(`No balance in ${answer}`);
  if (!balances.isExact(before))
    return refused(`Have the plugin print balances in full. It is shortened in ${answer}`);
  // EssentialsX would take it all the same, down to its min-money of -10,000.
  const isCovered = delivery.kind !== "top_up" || balances.covers(before, order.amount);
  if (isCovered === false) return { result: "failed", reason: "insufficient_funds" };
  if (isCovered) return undefined;
  const remedy =
    before.sums.length > 1
      ? "Use a command that prints no other number."
      : "If its decimal mark is in doubt, restart the bridge with --decimal-mark.";
  return refused(`The balance can be read in two ways in ${answer} ${remedy}`);
}

/** In each of its languages, EssentialsX gives the amount and then the balance only on success. */
function saysItMoved(reply: string, { amount, confirmation }: MoneyOrder, player: string): boolean {
  if (isComplaint(reply)) return false;
  if (confirmation === null) return readSums(reply).slice(0, -1).includes(amount);
  const [words, name] = [confirmation.toLowerCase(), player.toLowerCase()];
  const said = withoutColors(reply).toLowerCase();
  // A refusal that names a player called "Removed" holds the word too.
  return !!words && (name.includes(words) ? said.replaceAll(name, " ") : said).includes(words);
}

/**
 * Done only if the plugin says so and the balance has moved by just that much. Neither is enough:
 * a plugin can report what another has vetoed, and a player can spend the sum at that instant.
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
  // Even a parse error needs the balance to stand: a nickname in the reply can read like one.
  return isComplaint(reply) && !isCrash(reply) && balances.stands(before, after)
    ? ({ result: "failed", reason: "refused", detail } as const)
    : ({ result: "uncertain", reason: "unconfirmed", detail } as const);
}

/** Runs a top-up or a cash-out at most once. It takes no mark: economies are saved apart from worlds. */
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
