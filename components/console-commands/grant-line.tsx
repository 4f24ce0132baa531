"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { CopyField } from "@/components/ui/copy-field";
import { Field, SelectField } from "@/components/ui/fields";
import type { Narrowed } from "@/components/ui/narrow-options";
import { NarrowedSelect, OptionSearch } from "@/components/ui/option-search";
import { WholeNumberField } from "@/components/ui/whole-number-field";
import { grantCommand } from "@/lib/contracts/minecraft/grant-command";

const PLAYER = /^[^\s"\\]{1,40}$/;

interface Props {
  /** The items of each kind that the catalog has. */
  lists: ({ kind: "booster" | "pack" | "card" | "holo" } & Narrowed)[];
  maxAmount: number;
  isPaper: boolean;
}

export function GrantLine({ lists, maxAmount, isPaper }: Props) {
  const t = useTranslations("grantLine");
  const kinds = [...lists.map((list) => list.kind), "dust" as const];
  const [kind, setKind] = useState<string>(kinds[0] ?? "dust");
  const [chosen, setChosen] = useState("");
  const [amount, setAmount] = useState("1");
  const [player, setPlayer] = useState("%player%");
  const { options: offered = [], isLong = false } = lists.find((list) => list.kind === kind) ?? {};
  // A search may leave the chosen item out of a long list.
  const isKept = isLong ? chosen.startsWith(`${kind}:`) : offered.some(([one]) => one === chosen);
  const asset = isKept ? chosen : (offered[0]?.[0] ?? (isLong ? "" : "dust"));
  const isAmount = /^[1-9]\d*$/.test(amount) && Number(amount) <= maxAmount;
  const isPlayer = PLAYER.test(player.trim());
  const line = grantCommand(`${player.trim()} ${asset} ${amount}`, { isPaper });
  return (
    <div className="panel grid grid-cols-1 gap-4 p-4">
      <div className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-[1fr_2fr_1fr_2fr]">
        <SelectField
          label={t("kind")}
          value={kind}
          options={kinds.map((one) => [one, t(`kinds.${one}`)])}
          onChange={(event) => setKind(event.target.value)}
        />
        <NarrowedSelect
          label={t("item")}
          value={asset}
          disabled={kind === "dust"}
          options={kind === "dust" ? [["dust", t("kinds.dust")]] : offered}
          onChange={(event) => setChosen(event.target.value)}
        />
        <WholeNumberField
          label={t("amount")}
          min={1}
          max={maxAmount}
          value={amount}
          onChange={(event) => setAmount(event.target.value)}
        />
        <Field
          label={t("player")}
          hint={t("playerHint")}
          value={player}
          spellCheck={false}
          aria-invalid={!isPlayer}
          onChange={(event) => setPlayer(event.target.value)}
        />
      </div>
      {isLong && <OptionSearch isEmpty={offered.length === 0} />}
      {isAmount && isPlayer ? (
        asset && <CopyField label={t("line")} value={line} isCode />
      ) : (
        <p role="alert" className="text-sm text-bad">
          {isPlayer ? t("badAmount", { max: maxAmount }) : t("badPlayer")}
        </p>
      )}
      <p className="text-sm text-muted">{t("quoting")}</p>
    </div>
  );
}
