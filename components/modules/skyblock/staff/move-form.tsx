"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import type { Fate } from "@/lib/modules/skyblock/staff/move-player";
import { FACTIONS, type Faction } from "@/lib/modules/skyblock/world/factions";
import { CommandForm, SelectField } from "@/module-kit/ui";
import { move } from "./actions";
import { ReasonField } from "./reason-field";

interface Props {
  player: string;
  from: Faction;
  /** What may become of the player's island, each with the sentence that says so. */
  fates: [Fate, string][];
}

export function MoveForm({ player, from, fates }: Props) {
  const t = useTranslations("skyblock");
  const [[faction, setFaction], [reason, setReason]] = [useState(""), useState("")];
  const [chosen, choose] = useState<Fate>();
  const [[only] = []] = fates.length === 1 ? fates : [];
  const others = FACTIONS.filter((one) => one !== from);
  return (
    <CommandForm
      action={move}
      input={{ player, faction, fate: only ?? chosen, reason }}
      terms={fates}
      submit={t("staff.move.submit")}
      done={t("staff.move.done")}
    >
      <SelectField
        label={t("staff.move.faction")}
        value={faction}
        required
        options={[
          ["", t("staff.move.choose")],
          ...others.map((one) => [one, t(`factions.${one}`)] as const),
        ]}
        onChange={({ target }) => setFaction(target.value)}
      />
      <fieldset className="grid min-w-0 gap-2 rounded-lg bg-night p-3 text-sm wrap-anywhere">
        <legend className="float-left font-bold">{t("staff.move.fate")}</legend>
        {fates.map(([fate, sentence]) =>
          only ? (
            <p key={fate}>{sentence}</p>
          ) : (
            <label key={fate} className="flex cursor-pointer gap-2">
              <input
                type="radio"
                name="fate"
                className="mt-0.5 size-4 shrink-0"
                checked={chosen === fate}
                required
                onChange={() => choose(fate)}
              />
              {sentence}
            </label>
          ),
        )}
      </fieldset>
      <ReasonField value={reason} set={setReason} />
    </CommandForm>
  );
}
