"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { Amount } from "@/components/cards/amount";
import { usePriceField } from "@/components/market/deal-fields";
import { Facts } from "@/components/ui/facts";
import type { Narrowed } from "@/components/ui/narrow-options";
import { NarrowedSelect, OptionSearch } from "@/components/ui/option-search";
import { take } from "./actions";
import { ReasonForm } from "./reason-form";

const PLACES = ["vault", "escrow", "game"] as const;

export type Whereabouts = Record<(typeof PLACES)[number], number> & {
  /** Whether the figure of the vault includes the secret maximum of a bid. */
  hasBid: boolean;
};

interface Props extends Narrowed {
  player: string;
  /** How much of each option the player has in each place. */
  amounts: Record<string, Whereabouts>;
}

export function TakeForm({ player, options, isLong, amounts }: Props) {
  const t = useTranslations();
  const [asset, setAsset] = useState(options[0]?.[0] ?? "");
  const [amount, amountField] = usePriceField(
    t("common.quantity"),
    asset === "money" ? "money" : "dust",
  );
  const owned = amounts[asset];
  const figure = (value: number) =>
    asset === "dust" || asset === "money" ? <Amount currency={asset} value={value} /> : value;
  return (
    <ReasonForm
      action={take}
      input={amount && asset ? { player, asset, amount } : null}
      submit={t("staff.take")}
    >
      <p className="text-sm text-muted">{t("staff.takeHint")}</p>
      {isLong && <OptionSearch isEmpty={options.length === 0} />}
      <NarrowedSelect
        label={t("staff.item")}
        value={asset}
        options={options}
        onChange={(event) => setAsset(event.target.value)}
      />
      {owned && (
        <Facts
          rows={PLACES.filter((place) => place === "vault" || owned[place] > 0).map((place) => [
            t(`staff.whereabouts.${place}`),
            figure(owned[place]),
          ])}
        />
      )}
      {owned?.hasBid && <p className="text-sm text-muted">{t("staff.takeBidHint")}</p>}
      {amountField}
    </ReasonForm>
  );
}
