import { cache } from "react";
import type { ItemView } from "@/components/cards/item-view";
import { holdingsFor, pageContext } from "@/components/shell/page-context";
import { findCard } from "@/lib/content/catalog/catalog";
import { readReward } from "@/lib/content/catalog/reward-commands";
import { currentViewer } from "@/lib/core/auth/adapter/viewer";
import { mayKnowOf } from "@/lib/core/binder/rules";
import type { Achievement } from "@/lib/core/progression/achievements";
import type { Stack } from "@/lib/platform/base/asset";
import { GiftList, type GiftsView } from "./gift-list";

type Offered = Pick<Achievement, "reward" | "group">;

/**
 * Describes rewards for the current viewer. A card that they have not discovered shows only its
 * rarity. An undiscovered secret card does not even show that.
 */
export const giftViewer = cache(async () => {
  const { t, view, catalog } = await pageContext();
  const holdings = await holdingsFor((await currentViewer())?.player?.uuid);
  const itemOf = ({ asset }: Stack): ItemView => {
    const card = findCard(catalog, asset);
    if (!card || holdings.has(`card:${card.id}`)) return view(asset);
    return {
      // This object is sent to the browser, where the real id would give the card away.
      asset: "card:hidden",
      art: "",
      name: mayKnowOf(catalog, holdings, asset) ? `??? (${t(`rarity.${card.rarity}`)})` : "???",
    };
  };
  const ofGifts = (gifts: readonly Stack[], inGame: boolean): GiftsView => ({
    stacks: gifts.map((gift) => ({ item: itemOf(gift), amount: gift.amount })),
    ...(inGame && { inGame: t("rewards.inGame") }),
  });
  function ofReward({ reward, group }: Offered): GiftsView {
    const { gifts, commands } = readReward(catalog, reward, group);
    return gifts.length + commands.length > 0
      ? ofGifts(gifts, commands.length > 0)
      : { stacks: [], nothing: t("rewards.none") };
  }
  return { ofGifts, ofReward };
});

export async function RewardPreview(offered: Offered) {
  return <GiftList gifts={(await giftViewer()).ofReward(offered)} />;
}
