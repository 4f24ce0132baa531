import { useTranslations } from "next-intl";
import { Nameplate } from "@/components/cards/large-card";
import { RarityLabel } from "@/components/cards/rarity-label";
import type { Styled } from "@/components/ui/markup";
import { StyledText } from "@/components/ui/styled-text";
import { backAddress } from "@/lib/core/art/addresses";
import type { PocketView } from "./pocket-view";
import { shimmers } from "./shimmers";

interface Props {
  pocket: PocketView;
  /** The address of the card's details, unless the card is hidden. */
  href: string | undefined;
  /** The pocket's index in the page. */
  index: number;
  holo: boolean;
  groupName: Styled;
  className: string;
}

const SLEEVE = "pocket block cursor-pointer hover:bg-leather p-1 sm:p-3";

function PocketName({ pocket }: { pocket: PocketView }) {
  const t = useTranslations("binder");
  return (
    <span className={`font-bold wrap-anywhere ${pocket.art ? "" : "text-muted"}`}>
      {pocket.name ? <StyledText text={pocket.name} /> : <span aria-hidden>???</span>}
      {!pocket.art && <span className="sr-only"> {t("undiscovered")}</span>}
    </span>
  );
}

/** The card's picture, which opens its dialog. */
function Sleeve({ pocket, href, index, holo, groupName }: Props) {
  const { art, name, number, rarity, owned, holos } = pocket;
  const card = (
    <>
      <span aria-hidden className={`relative block ${shimmers(pocket, holo) ? "shimmer" : ""}`}>
        <img
          src={art ?? backAddress(rarity ?? null)}
          alt=""
          draggable={false}
          className={owned || holos ? "card-art" : "card-art opacity-70"}
        />
        {art && name && <Nameplate collection={groupName} {...{ name, number, rarity }} />}
      </span>
      <span className="sr-only">
        <PocketName pocket={pocket} />
      </span>
    </>
  );
  if (!href)
    return (
      <button value={index} className={SLEEVE}>
        {card}
      </button>
    );
  return (
    <a href={href} draggable={false} className={SLEEVE}>
      {card}
    </a>
  );
}

export function LargePocket(props: Props) {
  const t = useTranslations();
  const { pocket, holo, className } = props;
  const { number, owned, holos, rarity, secret, description } = pocket;
  return (
    <div className={`flex items-center justify-center gap-x-12 gap-y-4 ${className}`}>
      <Sleeve {...props} />
      <div className="grid w-full max-w-sm justify-items-center gap-1 text-center text-sm sm:text-base">
        <p className="text-sm text-muted">
          {t("common.cardNumber", { number })}
          {secret && <span className="font-bold text-gold"> · {t("common.secret")}</span>}
        </p>
        <h2 className="text-lg leading-tight sm:text-3xl">
          <PocketName pocket={pocket} />
        </h2>
        {rarity && <RarityLabel rarity={rarity} holo={holo || holos !== undefined} />}
        {description && (
          <p className="my-1 wrap-anywhere whitespace-pre-line text-muted italic">
            <StyledText text={description} />
          </p>
        )}
        {holos && (
          <p className="badge holo-text px-2.5 py-1">{t("binder.ownedHolo", { count: holos })}</p>
        )}
        {(!holos || owned !== 0) && (
          <p className="badge px-2.5 py-1 whitespace-normal">
            {owned === undefined
              ? t(holo ? "binder.noHolo" : "binder.undiscovered")
              : t(holo ? "binder.ownedHolo" : "binder.owned", { count: owned })}
          </p>
        )}
      </div>
    </div>
  );
}
