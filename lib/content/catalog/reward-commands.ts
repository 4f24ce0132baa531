import { cardAsset, type Asset, type Stack } from "@/lib/platform/base/asset";
import { findCard, findOpenable, type Catalog, type Group } from "./catalog";
import { isBoosterOutOfSeason, isOutOfSeason } from "./event-states";
import type { Reward } from "./schema/fields";

const MAX_REWARDED = 1_000_000_000;

const OWN_COMMAND = /^tcg give(pack|booster|card|dust) %(?:player|uuid)%(?: (.*))?$/i;

type GiftKind = "pack" | "booster" | "card";

export type RewardFault =
  { is: "amount" | "no_collection" } | { is: "unknown"; kind: GiftKind; id: string };

export type RewardCommand =
  | { does: "give"; stack: Stack }
  /**
   * A command to run in the game. It still contains `%player%`, because the player's name may
   * change before it runs.
   */
  | { does: "deliver"; command: string }
  | { does: "nothing"; fault?: RewardFault };

function itemAsset(catalog: Catalog, kind: string, id: string, holo: boolean): Asset | undefined {
  if (kind === "card") return findCard(catalog, `card:${id}`) && cardAsset(id, holo);
  return (findOpenable(catalog, `${kind}:${id}`) ?? findOpenable(catalog, `${kind}:${id}_pack`))
    ?.asset;
}

/** A reward gives an event's cards and boosters only while the event runs. */
function isInSeason(catalog: Catalog, asset: Asset): boolean {
  const [card, openable] = [findCard(catalog, asset), findOpenable(catalog, asset)];
  if (card) return !isOutOfSeason(catalog, card.group);
  return openable?.kind !== "booster" || !isBoosterOutOfSeason(catalog, openable);
}

function readGift(catalog: Catalog, kind: string, words: string[]): RewardCommand {
  const holo = kind === "card" && words.at(-1)?.toLowerCase() === "holo";
  const [id = "", count = "1", extra] =
    kind === "dust" ? ["", words[0] ?? "", words[1]] : holo ? words.slice(0, -1) : words;
  const asset = kind === "dust" ? "dust" : itemAsset(catalog, kind, id, holo);
  const amount = Number(count);
  if (!asset) return { does: "nothing", fault: { is: "unknown", kind: kind as GiftKind, id } };
  if (!/^\d+$/.test(count) || amount < 1 || amount > MAX_REWARDED || extra !== undefined) {
    return { does: "nothing", fault: { is: "amount" } };
  }
  return isInSeason(catalog, asset)
    ? { does: "give", stack: { asset, amount } }
    : { does: "nothing" };
}

export const withGroup = (text: string, group: Group | undefined): string =>
  text.replaceAll("%group%", group?.id ?? "").replaceAll("%pack%", group?.pack?.id ?? "");

/** `group` is the collection that the reward is for, if any. */
export function readRewardCommand(
  catalog: Catalog,
  written: string,
  group: Group | undefined,
): RewardCommand {
  if (!group && /%(pack|group)%/.test(written)) {
    return { does: "nothing", fault: { is: "no_collection" } };
  }
  // An event collection has no pack.
  if (written.includes("%pack%") && !group?.pack) return { does: "nothing" };
  const command = withGroup(written, group).trim().replace(/^\//, "");
  const [, kind, rest = ""] = OWN_COMMAND.exec(command.replace(/\s+/g, " ")) ?? [];
  if (kind) return readGift(catalog, kind.toLowerCase(), rest.split(" "));
  return command === "" ? { does: "nothing" } : { does: "deliver", command };
}

/** What a reward puts in the vault, and what it runs in the game. */
export function readReward(catalog: Catalog, reward: Reward, group: Group | undefined) {
  const read = reward.commands.map((command) => readRewardCommand(catalog, command, group));
  return {
    gifts: read.flatMap((command) => (command.does === "give" ? [command.stack] : [])),
    commands: read.flatMap((command) => (command.does === "deliver" ? [command.command] : [])),
  };
}
