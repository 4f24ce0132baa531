import { useTranslations } from "next-intl";
import { useCallback, useState, type ReactNode } from "react";
import { Modal } from "@/components/ui/dialog";
import { Link } from "@/components/ui/link";
import { SoundSwitch } from "@/components/ui/sound-switch";
import type { Opening } from "./opening";
import { Reveal } from "./reveal";
import { Summary } from "./summary";

interface Props {
  opening: Opening;
  onClose: () => void;
  /** The buttons shown with the summary. */
  children: ReactNode;
}

const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function OpeningStage({ opening, onClose, children }: Props) {
  const t = useTranslations();
  const [ended, setEnded] = useState<Opening | null>(null);
  const end = useCallback(() => setEnded(opening), [opening]);
  const isPlaying = ended !== opening && !prefersStillness();

  return (
    <Modal
      label={t("opening.title")}
      onClose={onClose}
      onCancel={(event) => {
        if (!isPlaying) return;
        event.preventDefault();
        end();
      }}
      className="flex size-full max-h-none max-w-none flex-col overflow-x-hidden bg-night bg-[radial-gradient(closest-side,#ffb04d24,transparent)] p-4 pb-6 text-ink"
    >
      <div className="sticky top-0 z-10 mb-4 flex flex-row-reverse gap-2">
        <button className="button" onClick={isPlaying ? end : onClose}>
          {t(isPlaying ? "opening.skip" : "common.close")}
        </button>
        <SoundSwitch />
      </div>
      {isPlaying ? (
        <Reveal opening={opening} onEnd={end} />
      ) : (
        <Summary opening={opening}>
          {children}
          <Link href="/binder" className="button">
            {t("opening.toBinder")}
          </Link>
        </Summary>
      )}
    </Modal>
  );
}
