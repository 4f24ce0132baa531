import { Trophy } from "lucide-react";
import { useEffect, type CSSProperties } from "react";
import { Modal } from "@/components/ui/dialog";
import { Link } from "@/components/ui/link";
import { Spectacle } from "@/components/ui/spectacle";
import { StyledText } from "@/components/ui/styled-text";
import { GiftList } from "./gift-list";
import { tellingMessage } from "./reward-line";
import type { RewardView } from "./reward-view";
import { playFanfare } from "./sounds";
import { useNoteShown } from "./use-new-rewards";

/** The first card is in the middle and in front. The others go to its right and left in turn. */
function Fan({ arts }: { arts: string[] }) {
  const lean = arts.length % 2 === 0 ? -0.5 : 0;
  return (
    <div className="card-fan">
      {arts.map((art, index) => {
        const place = Math.ceil(index / 2) * (index % 2 ? 1 : -1) + lean;
        const style = { "--place": place, zIndex: arts.length - index } as CSSProperties;
        return <img key={index} src={art} alt="" className="card-art" style={style} />;
      })}
    </div>
  );
}

/** Takes over the screen for a finished collection, its holos, or the whole binder. */
export function CompletionScreen({ reward, onClose }: { reward: RewardView; onClose: () => void }) {
  useNoteShown([reward]);
  useEffect(playFanfare, []);
  if (!reward.completion) return null;
  const { headline, subject, caption, arts, isHolo, labels } = reward.completion;
  return (
    <Modal label={headline} onClose={onClose} className="stage completion">
      <Spectacle isRainbow={isHolo} />
      <div className="relative m-auto grid w-full max-w-md justify-items-center gap-5 p-4 text-center">
        <h2 className="headline">{headline}</h2>
        <Fan arts={arts} />
        <div className="plaque leather">
          <span className="medal">
            <Trophy size={28} />
          </span>
          <p className="text-3xl font-display font-semibold wrap-anywhere">
            <StyledText text={subject} />
          </p>
          <p className="font-bold text-gold">{caption}</p>
          <p className="text-sm whitespace-pre-line empty:hidden">
            <StyledText text={tellingMessage(reward)} />
          </p>
          <GiftList gifts={reward.gifts} />
        </div>
        <div className="settling flex w-full flex-row-reverse gap-2 *:min-h-12 *:flex-1">
          <button className="button button-primary" onClick={onClose}>
            {labels.proceed}
          </button>
          <Link href={reward.href} className="button" onClick={onClose}>
            {labels.visit}
          </Link>
        </div>
      </div>
    </Modal>
  );
}
