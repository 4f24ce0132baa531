import { useFormatter, useLocale, useTranslations } from "next-intl";
import { Amount } from "@/components/cards/amount";
import { PlayerLink } from "@/components/players/player-link";
import { Facts } from "@/components/ui/facts";
import { MessagesProvider } from "@/components/ui/messages-provider";
import { CardDeals } from "./card-deals";
import type { CardDetails } from "./card-details";
import type { Edition } from "./card-edition";
import { HowToGet, Odds } from "./where-to-get";

function Figures({ edition: { copies, firstFinder, price } }: { edition: Edition }) {
  const t = useTranslations("inspection");
  const format = useFormatter();
  return (
    <div className="panel overflow-hidden *:bg-panel">
      <Facts
        rows={[
          [t("copies"), format.number(copies)],
          firstFinder !== null && [
            t("firstFinder"),
            firstFinder === "private" ? (
              t("privateFinder")
            ) : (
              <PlayerLink key="finder" player={{ ...firstFinder, title: null }} />
            ),
          ],
          price !== null && [
            t(`price.${price.basis}`),
            <Amount
              key="price"
              currency={price.currency}
              value={Math.max(1, Math.round(price.unitPrice))}
            />,
          ],
        ]}
      />
    </div>
  );
}

interface Props {
  details: CardDetails;
  /** Undefined for a hidden card. */
  edition: Edition | undefined;
  holo: boolean;
}

/** The part of a card's dialog that needs its details. */
export default function CardFacts({ details, edition, holo }: Props) {
  const locale = useLocale();
  return (
    <MessagesProvider locale={locale} more={details.messages}>
      {edition && <Figures edition={edition} />}
      {edition && <CardDeals key={edition.asset} edition={edition} />}
      {edition?.art ? (
        <Odds details={details} edition={edition} />
      ) : (
        <HowToGet details={details} edition={edition} holo={holo} />
      )}
    </MessagesProvider>
  );
}
