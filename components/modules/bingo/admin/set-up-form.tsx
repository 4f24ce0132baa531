"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import * as limit from "@/lib/modules/bingo/limits";
import { BUILT_IN_SCENARIOS } from "@/lib/modules/bingo/record";
import { colorOf, letterOf } from "@/lib/modules/bingo/teams";
import type { Narrowed } from "@/module-kit/pages";
import { Checkbox, CommandForm, Field, SelectField, WholeNumberField } from "@/module-kit/ui";
import { create } from "./actions";
import { PrizeRows, type PrizeRow } from "./prize-rows";

type Options = [value: string, text: string][];

export interface Choices {
  pools: { id: string; name: string; kind: "items" | "cards"; count: number; unusable: string[] }[];
  servers: Options;
  scenarios: Options;
  /** Hooks may already teleport the players, so untouched terrain then starts unticked. */
  hasStartHooks: boolean;
  /** The assets that can be prizes. Empty while the site mirrors a plugin. */
  prizes: Narrowed;
}

const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

const toggled = (list: string[], id: string) =>
  list.includes(id) ? list.filter((one) => one !== id) : [...list, id];

const Group = ({ title, children }: { title: string; children: ReactNode }) => (
  <section className="panel grid grid-cols-1 content-start gap-3 p-4">
    <h2 className="font-sans text-lg font-extrabold">{title}</h2>
    {children}
  </section>
);

export function SetUpForm({ pools, servers, scenarios, hasStartHooks, prizes: assets }: Choices) {
  const t = useTranslations("bingo");
  const hasPrizes = assets.isLong || assets.options.length > 0;
  const [typed, setTyped] = useState({
    ...{ title: "", pool: pools[0]?.id ?? "", server: servers[0]?.[0] ?? "", size: "3" },
    ...{ rounds: "1", roundMinutes: "30", breakSeconds: "60", teams: "4", teamSize: "4" },
  });
  const [names, setNames] = useState<Record<number, string>>({});
  const [lateJoin, setLateJoin] = useState(false);
  // Until the admin chooses, a grid of cards is played where the players are.
  const [choseTerrain, setChoseTerrain] = useState<boolean>();
  const [rules, setRules] = useState<string[]>(["pvp_off", "keep_inventory"]);
  const [chosen, setChosen] = useState<string[]>([]);
  const [prizes, setPrizes] = useState<PrizeRow[]>([]);

  const bound = (key: keyof typeof typed) => ({
    label: t(`admin.fields.${key}`),
    value: typed[key],
    onChange: ({ target }: { target: { value: string } }) =>
      setTyped({ ...typed, [key]: target.value }),
  });
  const number = (key: keyof typeof typed, min: number, max: number) => (
    <WholeNumberField min={min} max={max} {...bound(key)} />
  );
  const pool = pools.find(({ id }) => id === typed.pool);
  const hasTerrain = choseTerrain ?? (pool?.kind === "items" && !hasStartHooks);
  const builtIn = hasTerrain ? [...rules, "fresh_terrain"] : rules;
  const [size, teams] = [Number(typed.size), upTo(Number(typed.teams))];
  const fault =
    ((pool?.count ?? 0) < size * size && t("admin.smallPool", { squares: size * size })) ||
    (pool?.kind === "items" && !typed.server && t("admin.needsServer"));
  const input = {
    ...{ title: typed.title, pool: typed.pool, server: Number(typed.server) || null, size },
    ...{ rounds: Number(typed.rounds), roundMinutes: Number(typed.roundMinutes) },
    ...{ breakSeconds: Number(typed.breakSeconds), teamSize: Number(typed.teamSize) || 1 },
    ...(typed.server && { builtIn, scenarios: chosen }),
    lateJoin,
    teams: teams.map((team) => names[team] ?? ""),
    prizes: prizes.map(({ place, asset, amount }) => {
      return {
        place: Number(place),
        asset,
        amount: Number(amount) * (asset === "money" ? 100 : 1),
      };
    }),
  };

  return (
    <CommandForm
      action={create}
      input={fault ? null : input}
      submit={t("admin.create")}
      className="grid grid-cols-1 gap-4 *:last:justify-self-start"
    >
      <div className="grid grid-cols-1 gap-4 lg:grid-cols-2">
        <Group title={t("grid")}>
          <Field maxLength={limit.MAX_TITLE_LENGTH} {...bound("title")} />
          <div className="grid grid-cols-2 items-start gap-3">
            <SelectField
              className="col-span-full"
              options={pools.map(({ id, name, kind, count }) => [
                id,
                t(`admin.pools.${kind}`, { name, count }),
              ])}
              {...bound("pool")}
            />
            <SelectField
              options={upTo(limit.MAX_SIZE).map((side) => [String(side), `${side} × ${side}`])}
              {...bound("size")}
            />
            {number("rounds", 1, limit.MAX_ROUNDS)}
            {number("roundMinutes", 0, limit.MAX_ROUND_MINUTES)}
            {number("breakSeconds", limit.MIN_BREAK_SECONDS, limit.MAX_BREAK_SECONDS)}
          </div>
          {pool && pool.unusable.length > 0 && (
            <p className="text-sm wrap-anywhere text-gold">
              {t("admin.unusable", { ids: pool.unusable.join(", ") })}
            </p>
          )}
        </Group>
        <Group title={t("teams")}>
          <div className="grid grid-cols-2 gap-3">
            <SelectField
              options={[0, ...upTo(limit.MAX_TEAMS)].map((count) => [
                String(count),
                t("admin.teamCount", { count }),
              ])}
              {...bound("teams")}
            />
            {teams.length > 0 && number("teamSize", 1, limit.MAX_TEAM_SIZE)}
            {teams.map((team) => (
              <Field
                key={team}
                label={t("admin.teamName", { letter: letterOf(team) })}
                placeholder={t(`colors.${colorOf(team).id}`)}
                maxLength={limit.MAX_TEAM_NAME_LENGTH}
                style={{ borderLeft: `4px solid ${colorOf(team).hex}` }}
                value={names[team] ?? ""}
                onChange={({ target }) => setNames({ ...names, [team]: target.value })}
              />
            ))}
          </div>
          {teams.length > 0 && (
            <Checkbox
              label={t("admin.lateJoin")}
              checked={lateJoin}
              onChange={() => setLateJoin(!lateJoin)}
            />
          )}
        </Group>
        <Group title={t("inGame")}>
          <SelectField options={[...servers, ["", t("admin.noServer")]]} {...bound("server")} />
          {typed.server && (
            <div className="grid gap-x-3 sm:grid-cols-2">
              {BUILT_IN_SCENARIOS.map((id) => (
                <Checkbox
                  key={id}
                  label={t(`builtIn.${id}`)}
                  checked={builtIn.includes(id)}
                  onChange={() =>
                    id === "fresh_terrain"
                      ? setChoseTerrain(!hasTerrain)
                      : setRules(toggled(rules, id))
                  }
                />
              ))}
              {scenarios.map(([id, name]) => (
                <Checkbox
                  key={id}
                  label={name}
                  checked={chosen.includes(id)}
                  onChange={() => setChosen(toggled(chosen, id))}
                />
              ))}
            </div>
          )}
          {typed.server && <p className="text-sm text-muted">{t("admin.terrainLead")}</p>}
          <p className="text-sm text-muted">{t("editor.hooksLead")}</p>
        </Group>
        <Group title={t("prizes")}>
          <p className="text-sm text-muted">
            {t(hasPrizes ? "admin.prizesLead" : "admin.mirrorPrizes")}
          </p>
          {hasPrizes && <PrizeRows rows={prizes} assets={assets} onChange={setPrizes} />}
        </Group>
      </div>
      {fault && (
        <p role="status" className="text-sm text-bad">
          {fault}
        </p>
      )}
    </CommandForm>
  );
}
