"use client";

import { useTranslations } from "next-intl";
import { useState } from "react";
import { MAX_REASON_LENGTH } from "@/lib/modules/bingo/limits";
import { CommandForm, Field, SelectField } from "@/module-kit/ui";
import { correct } from "./actions";

interface Props {
  match: number;
  teams: [number: number, name: string][];
  /** `takers` lists the teams that have the square, in the order in which they took it. */
  rounds: { squares: { name: string; takers: number[] }[]; deaths: (number | null)[] }[];
}

const DEATH = "death";

export function CorrectionForm({ match, teams, rounds }: Props) {
  const t = useTranslations("bingo");
  const [typed, setTyped] = useState({
    ...{ round: String(rounds.length), team: String(teams[0]?.[0]) },
    ...{ square: "0", change: "", reason: "" },
  });
  const bound = (key: keyof typeof typed) => ({
    label: t(`admin.fields.${key}`),
    value: typed[key],
    onChange: ({ target }: { target: { value: string } }) =>
      setTyped({ ...typed, [key]: target.value }),
  });
  const [round, team, square] = [Number(typed.round), Number(typed.team), Number(typed.square)];
  const { squares = [], deaths = [] } = rounds[round - 1] ?? {};
  const takers = squares[square]?.takers ?? [];
  const nameOf = (number: number) => new Map(teams).get(number) ?? "";
  const changes: [string, string][] = takers
    .filter((other) => other !== team)
    .map((other) => [String(other), t("admin.giveBefore", { team: nameOf(other) })]);
  changes.unshift(["last", t("admin.giveLast")]);
  if (takers.includes(team)) changes.unshift(["revoke", t("admin.takeBack")]);
  const [change = ""] = changes.find(([id]) => id === typed.change) ?? changes[0] ?? [];
  const isDeath = typed.square === DEATH;
  const kind = isDeath ? "pardoned" : change === "revoke" ? "revoked" : "awarded";
  const where = isDeath ? {} : { square, before: Number(change) || undefined };
  const targets = squares.map(({ name }, index): [string, string] => [String(index), name]);
  if (isDeath || deaths.includes(team)) targets.push([DEATH, t("admin.pardon")]);

  return (
    <CommandForm
      action={correct}
      input={{ match, round, team, kind, reason: typed.reason, ...where }}
      submit={t("admin.apply")}
      done={t("admin.corrected")}
    >
      {rounds.length > 1 && (
        <SelectField
          options={rounds.map((_, index) => [`${index + 1}`, t("round", { round: index + 1 })])}
          {...bound("round")}
        />
      )}
      <SelectField
        options={teams.map(([number, name]) => [`${number}`, name])}
        {...bound("team")}
      />
      <SelectField options={targets} {...bound("square")} />
      {!isDeath && <SelectField options={changes} {...bound("change")} value={change} />}
      <Field maxLength={MAX_REASON_LENGTH} {...bound("reason")} />
    </CommandForm>
  );
}
