import { binderPath, collectionPath } from "@/components/players/paths";
import { holdingsFor, pageContext } from "@/components/shell/page-context";
import { asRuns, styled, styledLines, type Styled } from "@/components/ui/markup";
import { findObjective, type Catalog } from "@/lib/content/catalog/catalog";
import { withPlayer } from "@/lib/contracts/minecraft/text/escape";
import { artAddress } from "@/lib/core/art/gallery";
import { foundCards, NO_HOLDINGS, rarestFirst, type Holdings } from "@/lib/core/binder/rules";
import type { Player } from "@/lib/core/players/queries";
import type { EarnedReward } from "@/lib/core/progression/earned";
import { rewardMessageIn } from "@/lib/core/progression/reward-message";
import { shownGifts } from "@/lib/core/progression/shown-gifts";
import { cardAsset } from "@/lib/platform/base/asset";
import type { GiftsView } from "./gift-list";
import { giftViewer } from "./rewards";

/** A reward that a player has earned. It carries its own words, since any page may show it. */
export interface RewardView {
  id: number;
  name: Styled;
  gifts: GiftsView;
  message: Styled;
  /** The page that shows what earned it. */
  href: string;
  completion: CompletionView | undefined;
}

/** What the full-screen celebration of a completion shows. */
export interface CompletionView {
  headline: string;
  /** The name of what was completed. */
  subject: Styled;
  caption: string;
  /** The pictures of its rarest cards, rarest first. */
  arts: string[];
  isHolo: boolean;
  labels: { visit: string; proceed: string };
}

const NAME_MARK = "\u0001";
const CARDS_FANNED = 5;

function subjectName(catalog: Catalog, { kind, subject }: EarnedReward): Styled {
  const named =
    kind === "title"
      ? catalog.settings.titles[subject]
      : kind === "objective"
        ? findObjective(catalog, subject)
        : catalog.groups.get(subject);
  return styled(named?.name ?? subject);
}

function pageOf(catalog: Catalog, player: Player, { kind, subject }: EarnedReward): string {
  if (kind === "title") return "/titles";
  if (kind === "objective") return "/objectives";
  if (!catalog.groups.has(subject)) return binderPath(player);
  return `${collectionPath(player, subject)}${kind === "holo" ? "?holo=1" : ""}`;
}

/** Undefined for a lesser reward, and for a collection that the config no longer has. */
function completionOf(
  { t, catalog }: Awaited<ReturnType<typeof pageContext>>,
  owner: Holdings,
  earned: EarnedReward,
): CompletionView | undefined {
  const { kind, subject } = earned;
  if (kind !== "collection" && kind !== "holo" && kind !== "binder") return undefined;
  const holo = kind === "holo";
  // Secret cards do not count towards a completion, so they are left out.
  const cards = [...catalog.groups.values()]
    .filter(({ id, event }) => (kind === "binder" ? !event : id === subject))
    .flatMap((group) => foundCards(group, { owner, viewer: NO_HOLDINGS, holo }));
  if (cards.length === 0) return undefined;
  return {
    headline: t(`rewards.completed.${kind}`),
    subject: kind === "binder" ? t("rewards.binder") : subjectName(catalog, earned),
    caption: t("rewards.completed.cards", { count: cards.length }),
    arts: rarestFirst(cards)
      .slice(0, CARDS_FANNED)
      .map(({ id }) => artAddress(catalog, cardAsset(id, holo))),
    isHolo: holo,
    labels: { visit: t("rewards.completed.visit"), proceed: t("rewards.completed.proceed") },
  };
}

/** Describes the rewards of the signed-in player. */
export async function rewardViewer(player: Player) {
  const [context, { ofGifts }, holdings] = await Promise.all([
    pageContext(),
    giftViewer(),
    holdingsFor(player.uuid),
  ]);
  const { t, catalog } = context;
  return (earned: EarnedReward): RewardView => {
    const values = { percent: earned.level, name: () => NAME_MARK };
    const [before = "", after = ""] = t.markup(`rewards.${earned.kind}`, values).split(NAME_MARK);
    const { gifts, hidesMoney } = shownGifts(catalog, earned.gifts);
    // The message may name the sum.
    const message = hidesMoney ? [] : rewardMessageIn(catalog, earned);
    return {
      id: earned.id,
      name: [{ text: before }, ...asRuns(subjectName(catalog, earned)), { text: after }],
      gifts: ofGifts(gifts, earned.inGame),
      message: styledLines(message.map((line) => withPlayer(line, player))),
      href: pageOf(catalog, player, earned),
      completion: completionOf(context, holdings, earned),
    };
  };
}
