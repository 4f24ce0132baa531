import { Gift, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { StyledText } from "@/components/ui/styled-text";
import { GiftList } from "./gift-list";
import type { RewardView } from "./reward-view";

/**
 * A reward's message is written for the game's chat, and usually repeats its gifts. It is worth
 * showing beside them only when the site cannot list all that was given.
 */
export const tellingMessage = ({ gifts, message }: RewardView) =>
  gifts.inGame || gifts.stacks.length === 0 ? message : "";

interface Props {
  reward: RewardView;
  /** Shows the message in any case. */
  isInFull?: boolean;
  children?: ReactNode;
}

/** What earned a reward, and what it gave. `children` go below. */
export function RewardLine({ reward, isInFull, children }: Props) {
  const Icon = reward.completion ? Trophy : Gift;
  return (
    <span className="flex items-center gap-3 text-left text-sm">
      <span className="grid size-9 shrink-0 place-items-center rounded-full bg-gold/15 text-gold">
        <Icon size={18} />
      </span>
      <span className="grid min-w-0 wrap-anywhere">
        <span className="flex flex-wrap gap-x-3">
          <b className="font-extrabold">
            <StyledText text={reward.name} />
          </b>
          <GiftList gifts={reward.gifts} />
        </span>
        <span className="text-xs whitespace-pre-line text-muted empty:hidden">
          <StyledText text={isInFull ? reward.message : tellingMessage(reward)} />
        </span>
        {children}
      </span>
    </span>
  );
}
