import { useTranslations } from "next-intl";
import type { Standing } from "@/lib/modules/durability/overview";
import { ToneIcon, type Tone } from "@/module-kit/ui";

export const TONES: Record<Standing, Tone> = {
  confirmed: "good",
  unknown: "warning",
  differs: "bad",
  edited: "bad",
  failed: "bad",
  behind: "waiting",
  waiting: "waiting",
  old_bridge: "warning",
  not_allowed: "warning",
  silent: "off",
  idle: "off",
  no_mod: "off",
};

export function StandingLabel({ standing }: { standing: Standing }) {
  const t = useTranslations("durability.standing");
  return (
    <span className="inline-flex gap-1.5">
      <ToneIcon tone={TONES[standing]} />
      {t(standing)}
    </span>
  );
}
