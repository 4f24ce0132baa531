import { useTranslations } from "next-intl";
import type { Part } from "./auction-view";

const TONES: Record<Part, string> = {
  selling: "bg-muted",
  leading: "bg-good",
  won: "bg-good",
  outbid: "bg-bad",
  lost: "bg-muted",
};

export function PartBadge({ part, className = "" }: { part: Part; className?: string }) {
  const t = useTranslations("auctions.parts");
  return <span className={`badge text-night ${TONES[part]} ${className}`}>{t(part)}</span>;
}
