import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { isRepeatClick, Modal } from "@/components/ui/dialog";
import { SoundSwitch } from "@/components/ui/sound-switch";
import { Ceremony } from "./ceremony";
import type { Opening } from "./opening";
import { Summary } from "./summary";

interface Props {
  opening: Opening;
  /** True while another pack is being opened. */
  isPending: boolean;
  onClose: () => void;
  /** The buttons that open more, shown with the summary. */
  children: ReactNode;
}

const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function OpeningStage({ opening, isPending, onClose, children }: Props) {
  const t = useTranslations();
  const [ended, setEnded] = useState<string>();
  const end = () => setEnded(opening.id);
  const isPlaying = ended !== opening.id && !prefersStillness();

  return (
    <Modal
      label={t("opening.title")}
      onClose={onClose}
      onCancel={(event) => {
        if (!isPlaying) return;
        event.preventDefault();
        end();
      }}
      className="stage"
    >
      {isPlaying ? (
        <Ceremony key={opening.id} opening={opening} onEnd={end} />
      ) : (
        <Summary key={opening.id} opening={opening} isLeaving={isPending}>
          {children}
        </Summary>
      )}
      <div className="clear-of-notch fixed top-3 right-3 z-20 flex gap-2">
        <SoundSwitch />
        <button
          className="button"
          onClick={(event) => isRepeatClick(event) || (isPlaying ? end() : onClose())}
        >
          {t(isPlaying ? "opening.skip" : "common.close")}
        </button>
      </div>
    </Modal>
  );
}
