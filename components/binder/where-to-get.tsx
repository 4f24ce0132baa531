import { ChevronDown } from "lucide-react";
import { useTranslations } from "next-intl";
import { CardSources } from "@/components/cards/card-sources";
import { Link } from "@/components/ui/link";
import type { CardDetails } from "./card-details";
import type { Edition } from "./card-edition";

interface Props {
  details: CardDetails;
  /** Undefined for a hidden card. */
  edition: Edition | undefined;
  holo: boolean;
}

function Sources({ details: { sources, holoChance, dropHint }, edition, holo }: Props) {
  return (
    <>
      <CardSources sources={edition?.sources ?? sources} holo={holo} holoChance={holoChance} />
      {dropHint && <p className="text-sm text-muted">{dropHint}</p>}
    </>
  );
}

/** The odds of a card that the owner has found, folded away. */
export function Odds({ details, edition }: { details: CardDetails; edition: Edition }) {
  const t = useTranslations("sources");
  return (
    <details className="panel group">
      <summary className="flex min-h-10 cursor-pointer items-center justify-between rounded-xl px-3 text-sm font-bold">
        {t("title")} <ChevronDown size={16} className="group-open:rotate-180" />
      </summary>
      <div className="grid gap-2 px-3 pb-3">
        <Sources details={details} edition={edition} holo={edition.holo} />
      </div>
    </details>
  );
}

export function HowToGet(props: Props) {
  const t = useTranslations("inspection");
  const { sources, sellers } = props.details;
  return (
    <section className="panel grid gap-2 p-3">
      <h3 className="font-extrabold">{t("howToGet")}</h3>
      <div className="flex flex-wrap gap-2 *:grow *:basis-2/5 *:px-2 empty:hidden">
        {sellers.shop && (
          <Link href={sellers.shop} className="button button-primary">
            {t("shop")}
          </Link>
        )}
        {sellers.market && (
          <Link href={sellers.market} className="button">
            {t("market")}
          </Link>
        )}
      </div>
      {sources.length > 0 && <p className="text-sm text-muted">{t("hiddenSources")}</p>}
      <Sources {...props} />
    </section>
  );
}
