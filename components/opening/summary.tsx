import { useTranslations } from "next-intl";
import { useEffect, useRef, type ReactNode } from "react";
import { LargeCard } from "@/components/cards/large-card";
import { Link } from "@/components/ui/link";
import { ShareButton } from "@/components/ui/share-button";
import { bestFirst, countCards } from "./deck";
import { DrawGrid } from "./draw-grid";
import { NewBadge } from "./new-badge";
import type { Opening } from "./opening";
import { SummaryRewards } from "./summary-rewards";

interface Props {
  opening: Opening;
  /** True while the next opening is on its way. A celebration that began now would be cut short. */
  isLeaving: boolean;
  children: ReactNode;
}

export function Summary({ opening, isLeaving, children }: Props) {
  const t = useTranslations("opening");
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const { draws, address } = opening;
  const count = countCards(draws);
  const news = draws.filter(({ isNew }) => isNew).length;
  const only = count === 1 && draws[0];

  return (
    <div className="settling flex flex-1 flex-col items-center text-center">
      <div className="my-auto grid max-w-5xl justify-items-center gap-5 px-4 pt-16 pb-2 md:mb-0">
        <div>
          <h2 ref={heading} tabIndex={-1} className="text-2xl outline-none md:text-3xl">
            {t("summary", { count })}
          </h2>
          <p className={news > 0 ? "font-bold text-gold" : "text-muted"}>
            {t("news", { count: news })}
          </p>
        </div>
        {only ? (
          <Link href={only.card.href} className="relative [--zoom:5] md:[--zoom:6]">
            <LargeCard {...only.card} />
            {only.isNew && <NewBadge />}
          </Link>
        ) : (
          <DrawGrid draws={bestFirst(draws)} />
        )}
      </div>
      <div className="summary-actions">
        <SummaryRewards isLeaving={isLeaving} />
        {children}
        <div className="flex flex-wrap gap-2 *:grow">
          {address && <ShareButton address={address} text={t("share")} />}
          <Link href="/binder" className="button">
            {t("toBinder")}
          </Link>
        </div>
      </div>
    </div>
  );
}
