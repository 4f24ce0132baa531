import { useTranslations } from "next-intl";
import { lazy, Suspense, useEffect } from "react";
import { RarityLabel } from "@/components/cards/rarity-label";
import type { Styled } from "@/components/ui/markup";
import { StyledText } from "@/components/ui/styled-text";
import type { CardDetails } from "./card-details";
import type { Edition } from "./card-edition";
import type { PocketView } from "./pocket-view";

/** The forms for selling and trading are large, so they are not in the binder's first load. */
const loadCardFacts = () => import("./card-facts");
const CardFacts = lazy(loadCardFacts);

interface Props {
  pocket: PocketView;
  groupName: Styled;
  /** The edition on show, and how many copies of it the owner has if they have found it. */
  holo: boolean;
  owned: number | undefined;
  /** Undefined until they have been loaded. */
  details: CardDetails | undefined;
  edition: Edition | undefined;
  retry: (() => void) | null;
  onChoose: (holo: boolean) => void;
}

/** The owner's copies. If they have found both editions, it also switches between them. */
function Copies({ pocket, holo, owned, details, onChoose }: Props) {
  const t = useTranslations("binder");
  const label = (isHolo: boolean, count: number | undefined) =>
    count === undefined
      ? t(isHolo && pocket.id ? "noHolo" : "undiscovered")
      : t(isHolo ? "ownedHolo" : "owned", { count });
  if (!details || details.editions.length < 2)
    return <p className="badge min-h-10 bg-panel px-3 text-sm">{label(holo, owned)}</p>;
  return (
    <div role="group" aria-label={t("edition")} className="segmented">
      {details.editions.map((one) => (
        <button
          key={one.asset}
          type="button"
          aria-pressed={one.holo === holo}
          onClick={() => onChoose(one.holo)}
          className="cursor-pointer aria-pressed:bg-leather aria-pressed:text-ink"
        >
          {label(one.holo, one.owned)}
        </button>
      ))}
    </div>
  );
}

/** All that the dialog says beside the card. */
export function CardPanel(props: Props) {
  const t = useTranslations();
  const { pocket, groupName, holo, details, edition, retry } = props;
  const { name, number, rarity, secret, description = "" } = pocket;
  // The script loads while the details do, instead of after them.
  useEffect(() => void loadCardFacts().catch(() => {}), []);
  const loading = (
    <p aria-busy className="text-sm text-muted">
      {t("common.loading")}
    </p>
  );
  return (
    <>
      {/* On a phone, the card's own print is enough. */}
      <header className={name ? "max-md:sr-only" : "max-md:text-center"}>
        <p className="text-sm text-muted">
          <StyledText text={groupName} /> · {t("common.cardNumber", { number })}
        </p>
        <h2 className="text-3xl leading-tight md:text-5xl">
          <StyledText text={name ?? "???"} />
        </h2>
      </header>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2 max-md:justify-center">
        {rarity && <RarityLabel rarity={rarity} holo={holo} />}
        {secret && <span className="font-bold text-gold">{t("common.secret")}</span>}
        <Copies {...props} />
      </div>
      <p className="wrap-anywhere whitespace-pre-line text-muted italic empty:hidden max-md:text-center max-md:text-sm">
        <StyledText text={description} />
      </p>
      {details ? (
        <Suspense fallback={loading}>
          <CardFacts details={details} edition={edition} holo={holo} />
        </Suspense>
      ) : retry ? (
        <p role="alert" className="flex items-center justify-between gap-3 text-sm text-bad">
          {t("binder.detailsFailed")}
          <button type="button" className="button shrink-0" onClick={retry}>
            {t("common.retry")}
          </button>
        </p>
      ) : (
        loading
      )}
    </>
  );
}
