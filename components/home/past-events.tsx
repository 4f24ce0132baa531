import { collectionPath } from "@/components/players/paths";
import { holdingsFor, isMirror, pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { styled } from "@/components/ui/markup";
import { Section } from "@/components/ui/page";
import { StyledText } from "@/components/ui/styled-text";
import { datedEvents, isPastEvent } from "@/lib/content/catalog/event-states";
import { wrapperAddress } from "@/lib/core/art/gallery";
import { progressOf } from "@/lib/core/binder/rules";
import type { Player } from "@/lib/core/players/queries";
import { pageOfCollection, publicCards } from "./collection-shelf";

/** `player` is left out for a visitor. */
export async function PastEvents({ player }: { player?: Player }) {
  const [{ t, catalog }, holdings, mirrors] = await Promise.all([
    pageContext(),
    holdingsFor(player?.uuid),
    isMirror(),
  ]);
  const events = datedEvents(catalog).filter(
    (one) => isPastEvent(catalog, one) && publicCards(one),
  );
  if (events.length === 0) return null;
  return (
    <Section title={t("events.past")} lead={t("events.pastLead")}>
      <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
        {events.map((event) => (
          <li key={event.id}>
            <Link
              href={player ? collectionPath(player, event.id) : pageOfCollection(event, mirrors)}
              className="panel flex h-full items-center gap-4 p-3 transition [--zoom:1] hover:border-thread"
            >
              <img src={wrapperAddress(catalog, event)} alt="" className="card-art" />
              <span className="grid min-w-0">
                <span className="font-extrabold wrap-anywhere">
                  <StyledText text={styled(event.name)} />
                </span>
                <span className="text-sm text-muted">
                  {player
                    ? t("events.found", { ...progressOf(event, holdings, false) })
                    : t("home.cards", { count: publicCards(event) })}
                </span>
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}
