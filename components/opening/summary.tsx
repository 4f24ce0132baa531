import { useTranslations } from "next-intl";
import { useEffect, useRef, type ReactNode } from "react";
import { ItemTile } from "@/components/cards/item-tile";
import { Link } from "@/components/ui/link";
import { rarityRank } from "@/lib/platform/base/rarity";
import type { Opening } from "./opening";
import { NewBadge, zoomFor } from "./reveal";

export function Summary({ opening, children }: { opening: Opening; children: ReactNode }) {
  const t = useTranslations("opening");
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  const rows = opening.cards
    .map((card, index) => {
      const pulls = opening.pulls.filter((pull) => pull.card === index);
      return { card, count: pulls.length, isNew: pulls.some((pull) => pull.isNew) };
    })
    .sort(
      (a, b) =>
        Number(b.isNew) - Number(a.isNew) || rarityRank(b.card.rarity) - rarityRank(a.card.rarity),
    );
  const news = rows.filter((row) => row.isNew).length;

  return (
    <div className="m-auto grid max-w-5xl justify-items-center gap-7 text-center">
      <div>
        {/* This heading avoids the pixel font, in which 5 and 2 look like 8. */}
        <h2 ref={heading} tabIndex={-1} className="font-sans text-3xl font-extrabold outline-none">
          {t("summary", { count: opening.pulls.length })}
        </h2>
        <p className={news > 0 ? "font-bold text-gold" : "text-muted"}>
          {t("news", { count: news })}
        </p>
      </div>
      <ul className={`flex flex-wrap justify-center gap-5 ${zoomFor(rows.length)}`}>
        {rows.map(({ card, count, isNew }) => (
          <li key={card.asset} className="w-[calc(44px*var(--zoom))]">
            <Link href={card.href} className="block transition-transform hover:-translate-y-1">
              <ItemTile item={card} count={count > 1 ? count : undefined}>
                {isNew && <NewBadge />}
              </ItemTile>
            </Link>
          </li>
        ))}
      </ul>
      <div className="sticky bottom-0 flex flex-wrap justify-center gap-2 rounded-2xl bg-night/90 p-2 shadow-[0_0_16px_8px] shadow-night/90">
        {children}
      </div>
    </div>
  );
}
