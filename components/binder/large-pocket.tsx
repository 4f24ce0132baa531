import { useTranslations } from "next-intl";
import { RarityLabel } from "@/components/cards/rarity-label";
import { StyledText } from "@/components/ui/styled-text";
import { backAddress } from "@/lib/core/art/addresses";
import type { PocketView } from "./pocket-view";

interface Props {
  pocket: PocketView;
  /** The address of the card's details, unless the card is hidden. */
  href: string | undefined;
  holo: boolean;
  className: string;
}

const SLEEVE = "pocket block p-1 sm:p-3";

function PocketName({ pocket }: { pocket: PocketView }) {
  const t = useTranslations("binder");
  return (
    <span className={`font-bold wrap-anywhere ${pocket.art ? "" : "text-muted"}`}>
      {pocket.name ? <StyledText text={pocket.name} /> : <span aria-hidden>???</span>}
      {!pocket.art && <span className="sr-only"> {t("undiscovered")}</span>}
    </span>
  );
}

/** The card's picture. It links to the card's details, unless the card is hidden. */
function Sleeve({ pocket, href }: Pick<Props, "pocket" | "href">) {
  const { art, rarity, owned } = pocket;
  const look = art ? (owned === 0 ? "saturate-50 opacity-75" : "") : "opacity-80";
  const card = (
    <>
      <img
        src={art ?? backAddress(rarity ?? null)}
        alt=""
        draggable={false}
        className={`card-art transition-transform group-hover:-translate-y-1 ${look}`}
      />
      <span className="sr-only">
        <PocketName pocket={pocket} />
      </span>
    </>
  );
  if (!href) return <div className={SLEEVE}>{card}</div>;
  return (
    <a href={href} draggable={false} className={`group ${SLEEVE}`}>
      {card}
    </a>
  );
}

export function LargePocket({ pocket, href, holo, className }: Props) {
  const t = useTranslations();
  const { number, owned, rarity, secret, description } = pocket;
  return (
    <div className={`flex items-center justify-center gap-x-12 gap-y-4 ${className}`}>
      <Sleeve pocket={pocket} href={href} />
      <div className="grid w-full max-w-sm justify-items-center gap-1 text-center text-sm sm:text-base">
        <p className="text-sm text-muted">
          {t("binder.number", { number })}
          {secret && <span className="font-bold text-gold"> · {t("common.secret")}</span>}
        </p>
        <h2 className="text-lg leading-tight sm:text-3xl">
          <PocketName pocket={pocket} />
        </h2>
        {rarity && <RarityLabel rarity={rarity} holo={holo} />}
        {description && (
          <p className="my-1 wrap-anywhere whitespace-pre-line text-muted italic">
            <StyledText text={description} />
          </p>
        )}
        <p className="badge px-2.5 py-1 whitespace-normal">
          {owned === undefined
            ? t(holo ? "binder.noHolo" : "binder.undiscovered")
            : t(holo ? "binder.ownedHolo" : "binder.owned", { count: owned })}
        </p>
      </div>
    </div>
  );
}
