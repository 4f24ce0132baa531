import type { ReactNode } from "react";
import type { OpenBinder } from "@/components/binder/open-binder";
import { Amount } from "@/components/cards/amount";
import { pageContext } from "@/components/shell/page-context";
import { styled } from "@/components/ui/markup";
import { Section } from "@/components/ui/page";
import { StyledText } from "@/components/ui/styled-text";
import type { Board } from "@/lib/contracts/protocol/progression";
import { eventCardsFound } from "@/lib/core/binder/rules";
import { ranksOf } from "@/lib/features/leaderboards/queries";
import { binderValue } from "@/lib/features/market/binder-value";
import type { Stats } from "@/lib/features/profiles/stats";

const COUNTS = [
  "cards",
  "collections",
  "legendaries",
  "holos",
  "packs",
  "boosters",
  "opened",
  "trades",
  "recycled",
  "bought",
] as const;

/** The leaderboard that ranks exactly this figure. */
const BOARD_OF: Record<string, Board> = {
  cards: "cards",
  legendaries: "legendaries",
  holos: "holos",
  opened: "packs",
};

function Figure({
  label,
  note,
  isWide,
  children,
}: {
  label: string;
  note?: string | false;
  isWide?: boolean;
  children: ReactNode;
}) {
  return (
    <div
      className={`panel flex flex-col-reverse justify-end px-3 py-2.5 sm:px-4 ${isWide ? "col-span-2" : ""}`}
    >
      <dt className="text-sm text-muted">
        {label}
        {note && <span className="block text-xs">{note}</span>}
      </dt>
      <dd className="flex flex-wrap items-baseline gap-x-2 text-2xl font-extrabold wrap-anywhere tabular-nums">
        {children}
      </dd>
    </div>
  );
}

export async function Figures({
  binder: { owner, look },
  stats,
}: {
  binder: OpenBinder;
  stats: Stats;
}) {
  const { db, now, t, format, catalog } = await pageContext();
  const [ranks, value] = await Promise.all([
    ranksOf(db, owner.uuid),
    binderValue(db, catalog, now, look.owner, look.viewer),
  ]);
  const favourite = catalog.groups.get(stats.favouriteCollection ?? "");
  const figures = { ...stats, opened: stats.packs + stats.boosters };
  const withEvents = (all: number, holo: boolean) => {
    const events = eventCardsFound(catalog, look.owner, holo);
    return events > 0 && t("profile.ofWhichEvents", { binder: all - events, events });
  };
  const notes: Record<string, string | false> = {
    cards: withEvents(stats.cards, false),
    holos: withEvents(stats.holos, true),
  };
  return (
    <Section title={t("profile.figures")}>
      <dl className="grid grid-cols-2 gap-2 sm:grid-cols-4 lg:grid-cols-7">
        {COUNTS.map((name) => {
          const standing = ranks.find(({ board }) => board === BOARD_OF[name]);
          return (
            <Figure key={name} label={t(`profile.stats.${name}`)} note={notes[name]}>
              {format.number(figures[name])}
              {standing && (
                <span className="text-xs text-gold">
                  {/* The boards lag by minutes, so an outdated rank also shows its score. */}
                  {t(
                    standing.score === figures[name] ? "profile.rank" : "profile.rankAt",
                    standing,
                  )}
                </span>
              )}
            </Figure>
          );
        })}
        <Figure label={t("profile.favourite")} isWide>
          {favourite ? <StyledText text={styled(favourite.name)} /> : "–"}
        </Figure>
        <Figure label={t("item.dust")}>
          <Amount currency="dust" value={stats.dust} />
        </Figure>
        <Figure label={t("profile.value")}>
          <Amount currency="dust" value={value} />
        </Figure>
      </dl>
    </Section>
  );
}
