"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { CopyField } from "@/components/ui/copy-field";
import { Field, SelectField } from "@/components/ui/fields";
import { WholeNumberField } from "@/components/ui/whole-number-field";
import { grantCommand } from "@/lib/contracts/minecraft/grant-command";

const KINDS = ["booster", "pack", "card", "holo", "dust"] as const;
const PLAYER = /^[^\s"\\]{1,40}$/;

interface Props {
  items: [asset: string, name: string][];
  maxAmount: number;
  isPaper: boolean;
}

export function GrantLine({ items, maxAmount, isPaper }: Props) {
  const t = useTranslations("grantLine");
  const ofKind = (kind: string) => items.filter(([asset]) => asset.startsWith(`${kind}:`));
  const kinds = KINDS.filter((kind) => kind === "dust" || ofKind(kind).length > 0);
  const [kind, setKind] = useState<string>(kinds[0] ?? "dust");
  const [chosen, setChosen] = useState("");
  const [amount, setAmount] = useState("1");
  const [player, setPlayer] = useState("%player%");
  const offered = ofKind(kind);
  const [asset] = offered.find(([one]) => one === chosen) ?? offered[0] ?? ["dust"];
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
        <SelectField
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
      {isAmount && isPlayer ? (
        <CopyField label={t("line")} value={line} isCode />
      ) : (
        <p role="alert" className="text-sm text-bad">
          {isPlayer ? t("badAmount", { max: maxAmount }) : t("badPlayer")}
        </p>
      )}
      <p className="text-sm text-muted">{t("quoting")}</p>
    </div>
  );
}
