import { CountBadge } from "@/components/cards/item-tile";
import { LargeCard } from "@/components/cards/large-card";
import { backAddress } from "@/lib/core/art/addresses";
import { isShowstopper } from "@/lib/features/packs/prestige";
import { NewBadge } from "./new-badge";
import type { Draw } from "./opening";

/** A card is `next` while it waits under the one in front, and `gone` once it is thrown aside. */
export type CardState = "next" | "glowing" | "shown" | "gone";

export function DealtCard({ draw, state }: { draw: Draw; state: CardState }) {
  const { card, count, isNew } = draw;
  return (
    <div
      className="dealt"
      data-state={state}
      data-rarity={card.rarity}
      data-great={isShowstopper(card) || undefined}
      data-rainbow={card.holo}
    >
      <div className="dealt-faces">
        <div>
          <img src={backAddress(card.rarity)} alt="" className="card-art" />
          <img src={backAddress(null)} alt="" className="card-art dealt-mask" />
        </div>
        <div>
          <LargeCard {...card} />
          {isNew && <NewBadge />}
          {count > 1 && <CountBadge count={count} />}
        </div>
      </div>
    </div>
  );
}
