import { useTranslations } from "next-intl";
import { CardSources } from "@/components/cards/card-sources";
import { WithdrawForm } from "@/components/deliveries/withdraw-form";
import { itemPath } from "@/components/players/paths";
import { DialogButton } from "@/components/ui/dialog";
import { Link } from "@/components/ui/link";
import type { Asset } from "@/lib/platform/base/asset";
import type { CardDetails } from "./card-details";

interface Props {
  asset: Asset;
  holo: boolean;
  details: CardDetails;
}

/** The lower part of a card's dialog: the card's odds, and what the viewer can do about it. */
export function WhereToGet({ asset, holo, details }: Props) {
  const t = useTranslations();
  const { sources, holoChance, dropHint, withdrawable } = details;
  return (
    <>
      <h3 className="font-extrabold">{t("sources.title")}</h3>
      <CardSources sources={sources} holo={holo} holoChance={holoChance} />
      {dropHint && <p className="text-sm text-muted">{dropHint}</p>}
      <div className="flex flex-wrap gap-2 in-data-mirror:hidden">
        <Link href={itemPath(asset)} className="button">
          {t("sources.market")}
        </Link>
        {withdrawable && (
          <DialogButton text={t("withdrawal.title")} title={t("withdrawal.title")}>
            <WithdrawForm {...withdrawable} />
          </DialogButton>
        )}
      </div>
    </>
  );
}
