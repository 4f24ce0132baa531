import { isRefusal, Refusal, type Asset, type RefusalCode } from "@/module-kit/shared";
import {
  isEventOnly,
  lockPlayers,
  notify,
  pluginInCharge,
  requireAsset,
  requireCurrentIds,
  settle,
  source,
  vaultOf,
  type Notice,
  type Operation,
  type Turn,
} from "@/module-kit/site";
import { teamsPlaced } from "./rules";
import { append, playing, type Match, type NewEntry } from "./store";

export function requirePrize(
  { catalog, now }: Pick<Turn, "catalog" | "now">,
  asset: Asset,
  isMirror: boolean,
): void {
  if (isMirror) throw pluginInCharge();
  requireAsset(catalog, asset);
  if (isEventOnly(catalog, asset, now))
    throw new Refusal("bingo_event_prize", `"${asset}" would hand out an event's cards.`);
}

function objectionTo(...prize: Parameters<typeof requirePrize>): RefusalCode | undefined {
  try {
    return void requirePrize(...prize);
  } catch (error) {
    if (isRefusal(error)) return error.code;
    throw error;
  }
}

/** The match's prizes. One that cannot be paid at this moment has a `refusal` that says why. */
function prizesNow(match: Match, turn: Pick<Turn, "catalog" | "now">, isMirror: boolean) {
  return match.setup.prizes.map((prize) => {
    const asset = match.assets.get(prize.assetId) ?? "dust";
    return { ...prize, asset, refusal: objectionTo(turn, asset, isMirror) };
  });
}

/** For the board: what the match would pay if it ended now or, once it has ended, what it paid. */
export function prizesShown(...[match, ...moment]: Parameters<typeof prizesNow>) {
  return prizesNow(match, ...moment).map((prize, index) => {
    const outcome = match.record.find(({ detail }) => detail.prize === index);
    return outcome ? { ...prize, refusal: outcome.detail.refusal } : prize;
  });
}

/**
 * Pays each member of a placed team the whole prize, once. A prize that cannot be paid, such as a
 * card that was removed from the config, is withheld. The winner gets a notice either way.
 */
export async function payPrizes(turn: Turn, match: Match): Promise<void> {
  // Without this check, a card that was just renamed would look removed, and be withheld.
  const { mirroring } = await requireCurrentIds(turn.tx, turn.catalog);
  const prizes = prizesNow(match, turn, mirroring);
  const due = prizes.flatMap(({ place, refusal }, prize) => {
    const kind = refusal ? "prize_withheld" : "prize_paid";
    return teamsPlaced(match.standings, place)
      .flatMap((team) => playing(match, team))
      .map(({ uuid: player, team }): NewEntry => {
        return { key: `prize ${prize} ${player}`, kind, player, team, detail: { prize, refusal } };
      });
  });
  const won = (await append(turn, match, due)).flatMap(({ player, detail }) => {
    const prize = prizes[detail.prize ?? -1];
    return player && prize ? { player, ...prize } : [];
  });
  if (won.length === 0) return;
  const [contest, { title }] = [String(match.id), match.setup];
  const paid = won.filter(({ refusal }) => !refusal);
  await lockPlayers(turn.tx, [...new Set(won.map(({ player }) => player))]);
  const operations = paid.map(({ player, asset, amount, place }): Operation => {
    const moves = [{ from: source("rewards"), to: vaultOf(player), asset, amount }];
    const detail = { reward: "bingo", subject: contest, title, place };
    return { kind: "reward", actor: turn.actor, player, moves, detail };
  });
  if (operations.length > 0) await settle(turn, operations);
  await notify(
    turn,
    won.map(({ player, asset, amount, place, refusal: withheld }): Notice => {
      const prize = { module: "bingo", contest, title, place, withheld };
      // A withheld prize is not named, since it may be a card that the winner must not know of.
      return withheld
        ? { player, kind: "prize_withheld", prize }
        : { player, kind: "granted", asset, amount, prize };
    }),
  );
}
