import type { ItemView } from "@/components/cards/item-view";
import { StackText } from "@/components/cards/stack-chip";

export interface GiftsView {
  stacks: { item: ItemView; amount: number }[];
  /**
   * The texts to show for a reward that is given in the game, and for a reward that gives nothing.
   */
  inGame?: string;
  nothing?: string;
}

export function GiftList({ gifts: { stacks, inGame, nothing } }: { gifts: GiftsView }) {
  return (
    <span className="inline-flex flex-wrap gap-x-2.5">
      {stacks.map((stack, index) => (
        <StackText key={index} {...stack} />
      ))}
      {inGame && <span className="font-bold">{inGame}</span>}
      {nothing && <span className="text-muted">{nothing}</span>}
    </span>
  );
}
