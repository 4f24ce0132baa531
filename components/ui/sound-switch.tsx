"use client";

import { Volume2, VolumeX } from "lucide-react";
import { useTranslations } from "next-intl";
import { useSoundSetting } from "./sounds";

export function SoundSwitch() {
  const t = useTranslations("common");
  const [hasSound, toggleSound] = useSoundSetting();
  return (
    <button
      type="button"
      className="button button-icon"
      aria-label={t("sound")}
      aria-pressed={hasSound}
      onClick={toggleSound}
    >
      {hasSound ? <Volume2 size={18} /> : <VolumeX size={18} />}
    </button>
  );
}
