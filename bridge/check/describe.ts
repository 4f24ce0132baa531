import { GAME_FEATURES, type GameFeature } from "@/lib/contracts/protocol/game-features";
import type { Exchange, Outcome } from "./check";

const QUOTED_LENGTH = 240;

const FEATURE_NAMES: Record<GameFeature, string> = {
  kills: "drops from kills",
  commands: "players' /trigger commands",
  withdrawals: "withdrawals",
  deposits: "deposits",
  rewards: "reward commands",
  grants: "console grants",
  dialogs: "dialogs",
  data_pack: "the data pack",
};

/** Quotes both ends of a long text, on one line, with its control characters escaped. */
function quote(text: string): string {
  const half = QUOTED_LENGTH / 2;
  const short = text.length > QUOTED_LENGTH ? `${text.slice(0, half)}…${text.slice(-half)}` : text;
  return `\`${short.toWellFormed().replace(/\p{Cc}/gu, (one) => JSON.stringify(one).slice(1, -1))}\``;
}

function describeExchange({ sent, reply }: Exchange): string {
  const got = reply === undefined ? "no reply" : reply === "" ? "an empty reply" : quote(reply);
  return `Sent ${quote(sent)}, and got ${got}.`;
}

function describeLoss(breaks: NonNullable<Outcome["breaks"]>): string {
  if (typeof breaks === "string") return `What will not work: ${breaks}.`;
  if (breaks.length === GAME_FEATURES.length) return describeLoss("anything in the game");
  return describeLoss(new Intl.ListFormat("en-GB").format(breaks.map((one) => FEATURE_NAMES[one])));
}

/** What was found, what was sent and what came back. */
export const describeCause = ({ finding, evidence = [] }: Outcome): string =>
  [finding, ...evidence.map(describeExchange)].join(" ");

export const describe = (outcome: Outcome): string =>
  describeCause(outcome) + (outcome.breaks ? ` ${describeLoss(outcome.breaks)}` : "");
