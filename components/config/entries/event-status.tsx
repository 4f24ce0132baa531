import { useFormatter, useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { callRoute } from "@/components/ui/call-route";
import { unstyled } from "@/components/ui/markup";
import type { LiveEvents } from "@/lib/admin/publishing/live-events";
import { datedEvents, stateOf, type DatedEvent } from "@/lib/content/catalog/event-states";
import { runOf, SALE_DAY_FORMAT, saleDate } from "@/lib/content/catalog/sale-window";
import { previewAddress } from "@/lib/core/art/preview-address";
import { useEditor } from "../draft/editor-context";
import { goTo } from "../draft/sections";

const CARDS_SHOWN = 24;

const TONES = { upcoming: "text-gold", running: "text-good", past: "text-muted" };

/** Only the site knows whether an event has already run, or whether players own its cards. */
function useLiveEvents(version: number): LiveEvents | undefined {
  const [live, setLive] = useState<LiveEvents>();
  useEffect(() => {
    let isCurrent = true;
    void callRoute<LiveEvents>("/admin/config/events").then((answer) => {
      if (isCurrent && answer.ok) setLive(answer.value);
    });
    return () => void (isCurrent = false);
  }, [version]);
  return live;
}

function State({ event }: { event: DatedEvent }) {
  const t = useTranslations("editor.eventStatus");
  const format = useFormatter();
  const live = useLiveEvents(useEditor().base.version);
  if (!live) return <p className="min-h-10" />;
  const { today } = live;
  const { from, until } = event.active;
  const published = live.events.find(
    ({ id, active }) => id === event.id && active.from === from && active.until === until,
  );
  const state =
    published?.state ?? stateOf(event, { today, publishedOn: today, revealed: new Set() });
  const run = runOf(event.active, today);
  const day = (text: string) => format.dateTime(saleDate(text), SALE_DAY_FORMAT);
  const sentence = state === "past" && run.from > today ? "returns" : state;
  return (
    <p className="min-h-10 text-sm text-muted">
      <b className={`block text-base ${TONES[state]}`}>
        {t(`${published ? "live" : "draft"}.${state}`)}
      </b>
      {t(sentence, { from: day(run.from), until: day(run.until) })}{" "}
      {!published && state === "upcoming" && t("unlessOwned")}
    </p>
  );
}

/** Says what players see of an event, and shows its cards, which the site itself may be hiding. */
export function EventStatus({ id }: { id: string }) {
  const t = useTranslations("editor.eventStatus");
  const { catalog } = useEditor();
  const event = catalog && datedEvents(catalog).find((one) => one.id === id);
  if (!event) return null;
  return (
    <section aria-label={t("title")} className="mb-4 grid gap-3 rounded-lg bg-felt p-3">
      <State event={event} />
      <ul className="flex flex-wrap gap-1.5 [--zoom:1] empty:hidden">
        {event.cards.slice(0, CARDS_SHOWN).map((card) => (
          <li key={card.id}>
            <button
              type="button"
              title={unstyled(card.name)}
              className="block cursor-pointer"
              onClick={() => goTo("cards", { group: id, id: card.id })}
            >
              <img
                src={previewAddress(catalog, `card:${card.id}`)}
                alt={unstyled(card.name)}
                loading="lazy"
                className="card-art"
              />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
