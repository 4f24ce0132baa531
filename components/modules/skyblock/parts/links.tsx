import { ChevronLeft, ChevronRight, MapIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { Faction } from "@/lib/modules/skyblock/world/factions";
import { pageContext } from "@/module-kit/pages";
import { Link } from "@/module-kit/ui";
import { Emblem } from "../emblem";
import { factionPath } from "../paths";

export async function FactionLink({ faction }: { faction: Faction }) {
  const { t } = await pageContext();
  return (
    <Link
      href={factionPath(faction)}
      data-faction={faction}
      className="inline-flex min-h-6 items-center gap-1.5 font-extrabold text-(--faction) hover:underline"
    >
      <Emblem faction={faction} /> {t(`skyblock.factions.${faction}`)}
    </Link>
  );
}

export async function MapLink({ href }: { href: string }) {
  const { t } = await pageContext();
  return (
    <Link href={href} className="button">
      <MapIcon size={16} /> {t("skyblock.pages.onMap")}
    </Link>
  );
}

const QUIET = "inline-flex min-h-6 items-center justify-self-start text-sm font-bold";

export function MoreLink({ href, children }: { href: string; children: ReactNode }) {
  return (
    <Link href={href} className={`${QUIET} text-accent hover:underline`}>
      {children} <ChevronRight size={16} className="shrink-0" />
    </Link>
  );
}

export function BackLink({ href, children }: { href: string; children: ReactNode }) {
  return (
    <Link href={href} className={`${QUIET} -ml-1 wrap-anywhere text-muted hover:text-ink`}>
      <ChevronLeft size={20} className="shrink-0" /> {children}
    </Link>
  );
}
