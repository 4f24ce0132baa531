import { Sparkles } from "lucide-react";
import { dropHint } from "@/components/binder/drop-hint";
import { collectionPath } from "@/components/players/paths";
import { holdingsFor, isMirror, pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { styled, styledLines } from "@/components/ui/markup";
import { Messages } from "@/components/ui/messages";
import { ProgressBar } from "@/components/ui/progress-bar";
import { StyledText } from "@/components/ui/styled-text";
import { boostersOf, runningEvents, type DatedEvent } from "@/lib/content/catalog/event-states";
import { endOfDay } from "@/lib/content/catalog/local-days";
import { runOf, SALE_DAY_FORMAT, saleDate } from "@/lib/content/catalog/sale-window";
import { nameableMobs, pocketsOf } from "@/lib/core/binder/pockets";
import { progressOf } from "@/lib/core/binder/rules";
import type { Player } from "@/lib/core/players/queries";
import { shopShelves } from "@/lib/features/shop/rules";
import { localDay } from "@/lib/platform/base/time";
import { pageOfCollection, publicCards } from "./collection-shelf";
import { EventCountdown } from "./event-countdown";
import { EventShowpiece } from "./event-showpiece";

interface Props {
  /** Left out for a visitor. */
  player?: Player | undefined;
}

async function RunningEvent({ event, player }: Props & { event: DatedEvent }) {
  const [{ t, format, locale, catalog, now }, holdings, mirrors] = await Promise.all([
    pageContext(),
    holdingsFor(player?.uuid),
    isMirror(),
  ]);
  const { timezone } = catalog.settings;
  const { until } = runOf(event.active, localDay(now, timezone));
  const boosters = boostersOf(catalog, event).map(({ asset }) => asset);
  const isSold = !mirrors && shopShelves(catalog, holdings, now, boosters).length > 0;
  const pockets = pocketsOf(
    catalog,
    event,
    { owner: holdings, viewer: holdings, holo: false },
    "grid",
  );
  // A mirrored plugin knows nothing of boosters that drop.
  const hint = !mirrors && dropHint(locale, catalog, event, nameableMobs(event, pockets));
  const { found, total } = progressOf(event, holdings, false);
  return (
    <section className="leather grid grid-cols-1 items-center gap-x-8 gap-y-3 overflow-clip px-6 py-7 sm:px-12 sm:py-9 lg:grid-cols-2">
      <div className="grid grid-cols-1 justify-items-center gap-3 max-lg:text-center lg:justify-items-start">
        <p className="badge text-accent">
          <Sparkles size={14} /> {t("events.running")}
        </p>
        <div>
          <h2 className="text-3xl sm:text-4xl">
            <StyledText text={styled(event.name)} />
          </h2>
          <p className="mt-1 whitespace-pre-line text-muted empty:hidden">
            <StyledText text={styledLines(event.description)} />
          </p>
        </div>
        <Messages only={["events"]}>
          <EventCountdown endsAtMs={endOfDay(until, timezone).getTime()} nowMs={now.getTime()} />
        </Messages>
        <p className="text-sm text-muted">
          <b className="block text-ink">
            {t("events.lastDay", { day: format.dateTime(saleDate(until), SALE_DAY_FORMAT) })}
          </b>
          {hint}
        </p>
        <div className="flex flex-wrap justify-center gap-3">
          {isSold && (
            <Link href="/shop" className="button button-primary">
              {t("events.buy")}
            </Link>
          )}
          {player ? (
            <Link href={collectionPath(player, event.id)} className="button">
              {t("events.myCards")}
            </Link>
          ) : (
            <Link href={pageOfCollection(event, mirrors)} className="button">
              {t("events.cards", { count: total })}
            </Link>
          )}
        </div>
      </div>
      <div className="grid grid-cols-1 gap-4">
        <EventShowpiece catalog={catalog} event={event} />
        {player && <ProgressBar label={t("binder.progress")} value={found} total={total} />}
      </div>
    </section>
  );
}

/** An event of secret cards alone is not featured, since that would give it away. */
export async function RunningEvents({ player }: Props) {
  const { catalog } = await pageContext();
  return runningEvents(catalog)
    .filter(publicCards)
    .map((event) => <RunningEvent key={event.id} event={event} player={player} />);
}
