import type { LoadDetails } from "@/components/cards/item-details";
import type { Asset } from "@/lib/platform/base/asset";
import { loadDealing } from "./load-dealing";
import { maskedViewer } from "./masked-view";
import type { Dealing } from "./offer-forms";

/** Like `loadDealing`, but the forms learn nothing that the card's mask hides. */
export async function loadMaskedDealing(
  asset: Asset,
  player: string,
  loadDetails: LoadDetails,
): Promise<Dealing> {
  const [dealing, { view, hidesRarity }] = await Promise.all([
    loadDealing(asset, player, loadDetails),
    maskedViewer(),
  ]);
  const masked = { ...dealing, item: view(asset) };
  if (!hidesRarity(asset)) return masked;
  const markets = Object.entries(dealing.markets).map(([currency, market]) => {
    const suggestion = market.suggestion?.basis === "worth" ? null : market.suggestion;
    return [currency, { ...market, suggestion, guide: { median: market.guide.median } }] as const;
  });
  return { ...masked, markets: Object.fromEntries(markets) };
}
