import { useLocale, useTranslations } from "next-intl";
import { RarityLabel } from "@/components/cards/rarity-label";
import { TiltCard } from "@/components/cards/tilt-card";
import type { Styled } from "@/components/ui/markup";
import { MessagesProvider } from "@/components/ui/messages-provider";
import { StyledText, textOf } from "@/components/ui/styled-text";
import { backAddress } from "@/lib/core/art/addresses";
import { cardAsset } from "@/lib/platform/base/asset";
import type { CardDetails } from "./card-details";
import type { PocketView } from "./pocket-view";
import { WhereToGet } from "./where-to-get";

interface Props {
  id: string;
  groupName: Styled;
  pocket: PocketView;
  holo: boolean;
  /** Undefined until they have been loaded. */
  details: CardDetails | undefined;
}

function Copies({ pocket: { owned }, holo, details }: Pick<Props, "pocket" | "holo" | "details">) {
  const t = useTranslations("binder");
  const copies = holo ? details?.copies : owned;
  const holos = holo ? owned : details?.holos;
  return (
    <p className="flex flex-wrap gap-2 *:px-2.5 *:py-1">
      {owned === undefined && (
        <span className="badge">
          {t(holo && (!details || copies !== undefined) ? "noHolo" : "undiscovered")}
        </span>
      )}
      {copies !== undefined && <span className="badge">{t("owned", { count: copies })}</span>}
      {holos !== undefined && (
        <span className="badge holo-text">{t("ownedHolo", { count: holos })}</span>
      )}
    </p>
  );
}

export function CardDetail({ id, groupName, pocket, holo, details }: Props) {
  const t = useTranslations();
  const locale = useLocale();
  const { art, name = "", number, rarity, secret, description = "" } = pocket;
  return (
    <div className="grid items-start gap-x-8 gap-y-5 md:grid-cols-[auto_1fr]">
      <div className="justify-self-center [--zoom:5] md:[--zoom:6]">
        <TiltCard
          art={art ?? backAddress(rarity ?? null)}
          name={art ? textOf(name) : t("binder.undiscovered")}
          holo={holo && art !== undefined}
        />
      </div>
      <div className="grid justify-items-start gap-2">
        <p className="text-sm text-muted">
          <StyledText text={groupName} /> · {t("binder.number", { number })}
          {secret && <span className="font-bold text-gold"> · {t("common.secret")}</span>}
        </p>
        <h2 className="text-3xl leading-none">
          <StyledText text={name} />
        </h2>
        {rarity && <RarityLabel rarity={rarity} holo={holo} />}
        <p className="wrap-anywhere whitespace-pre-line text-muted italic empty:hidden">
          <StyledText text={description} />
        </p>
        <Copies pocket={pocket} holo={holo} details={details} />
        <section aria-busy={!details} className="mt-2 grid w-full gap-2 border-t border-seam pt-3">
          {details ? (
            <MessagesProvider locale={locale} more={details.messages}>
              <WhereToGet asset={cardAsset(id, holo)} holo={holo} details={details} />
            </MessagesProvider>
          ) : (
            <p className="h-64 text-sm text-muted">{t("common.loading")}</p>
          )}
        </section>
      </div>
    </div>
  );
}
