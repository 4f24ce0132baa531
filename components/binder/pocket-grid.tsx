import { useTranslations } from "next-intl";
import { showing } from "@/components/ui/styled-text";
import { backAddress } from "@/lib/core/art/addresses";
import { RARITIES } from "@/lib/platform/base/rarity";
import type { PocketView } from "./pocket-view";
import { shimmers } from "./shimmers";

/** Pictures are dimmed without a filter, which is slow to paint. */
function artClass({ art, owned, holos, rarity }: PocketView): string {
  if (art) return owned || holos ? "card-art" : "card-art opacity-60";
  return rarity ? "card-art opacity-50" : "card-art opacity-20";
}

interface Props {
  pockets: PocketView[];
  /** The address of a card's details, unless the card is hidden. */
  hrefOf: (index: number) => string | undefined;
  holo: boolean;
  className: string;
}

/**
 * The site renders this markup more than any other, so it looks each text up only once and uses as
 * few elements per pocket as possible.
 */
export function PocketGrid({ pockets, hrefOf, holo, className }: Props) {
  const t = useTranslations();
  const numberSign = t("binder.numberSign");
  const undiscovered = ` ${t("binder.undiscovered")}`;
  const rarities = new Map(RARITIES.map((rarity) => [rarity, t(`rarity.${rarity}`)]));

  function contents(pocket: PocketView) {
    const { art, name, number, owned, holos, rarity, secret } = pocket;
    return (
      <>
        <img
          // A reused element would go on showing the previous card until this one has loaded.
          key={art ?? rarity}
          src={art ?? backAddress(rarity ?? null)}
          alt=""
          loading="lazy"
          className={artClass(pocket)}
        />
        {(holos ? owned !== 0 : owned !== undefined && owned !== 1) && (
          <span className="count">{`×${owned}`}</span>
        )}
        {holos && (
          <span className="count holo-count">
            <span className="sr-only">{`${t("common.holo")} `}</span>
            {`×${holos}`}
          </span>
        )}
        {name ? <b className={art && "text-ink"} {...showing(name)} /> : <b aria-hidden>???</b>}
        {!art && <span className="sr-only">{undiscovered}</span>}
        {secret ? (
          <span className="text-gold">{t("common.secret")}</span>
        ) : (
          <span>{numberSign + number}</span>
        )}
        {rarity && (
          <span data-rarity={art ? undefined : rarity} className={art ? "sr-only" : "rarity"}>
            {rarities.get(rarity)}
          </span>
        )}
      </>
    );
  }

  return (
    <ol
      // Dragging across the grid is a swipe, so the browser must not drag a picture or a link.
      onDragStart={(event) => event.preventDefault()}
      className={`sheet leaf grid grid-cols-3 gap-1 p-1 min-[1080px]:grid-cols-9! sm:grid-cols-5 sm:gap-2 sm:p-3 ${className}`}
    >
      {pockets.map((pocket, index) => (
        <li key={index} className="pocket">
          {pocket.id ? (
            <a
              href={hrefOf(index)}
              className={shimmers(pocket, holo) ? "sleeve shimmer" : "sleeve"}
            >
              {contents(pocket)}
            </a>
          ) : (
            <button value={index} className="sleeve">
              {contents(pocket)}
            </button>
          )}
        </li>
      ))}
    </ol>
  );
}
