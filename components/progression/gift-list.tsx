import type { ItemView } from "@/components/cards/item-view";
import { StackText } from "@/components/cards/stack-chip";

export interface GiftsView {
  stacks: { item: ItemView; amount: number }[];
  /** Said of a reward that the game hands over, and of one that is nothing. */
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
