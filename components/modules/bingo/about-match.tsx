import { prizesShown } from "@/lib/modules/bingo/prizes";
import { completionBonus, DEATH_COST } from "@/lib/modules/bingo/rules";
import { isMirror, pageContext } from "@/module-kit/pages";
import { Section, StackChip } from "@/module-kit/ui";
import type { MatchView } from "./view";

const TRIGGERS = ["board", "teamtp", "surface", "coords"] as const;

export async function AboutMatch({ view }: { view: MatchView }) {
  const { t, match, locale } = view;
  const { setup } = match;
  const prizes = prizesShown(match, await pageContext(), await isMirror());
  const teams = match.rounds[0]?.teams.length;
  const scenarios = [
    ...setup.builtIn.map((id) => t(`bingo.builtIn.${id}`)),
    ...setup.commands.flatMap(({ names }) => names?.[locale] ?? []),
  ];
  return (
    <div className="grid gap-6 text-sm md:auto-cols-fr md:grid-flow-col">
      <Section title={t("bingo.rules.title")}>
        <p className="text-muted">
          {t(`bingo.rules.${setup.kind}`)}{" "}
          {teams
            ? t("bingo.rules.points", { teams, bonus: completionBonus(teams, 1, setup.size) })
            : t("bingo.rules.order")}{" "}
          {match.serverId !== null && t("bingo.rules.death", { cost: DEATH_COST })}{" "}
          {setup.builtIn.includes("fresh_terrain") && t("bingo.rules.terrain")}
        </p>
        {scenarios.length > 0 && (
          <ul className="flex flex-wrap gap-1.5">
            {scenarios.map((name, index) => (
              <li key={index} className="badge bg-panel whitespace-normal">
                {name}
              </li>
            ))}
          </ul>
        )}
      </Section>
      {setup.prizes.length > 0 && (
        <Section title={t("bingo.prizes")} lead={t("bingo.prizesLead")}>
          <ul className="grid gap-2">
            {prizes.map(({ place, assetId, amount, refusal }, index) => {
              const asset = view.knownAsset(assetId);
              return (
                <li key={index} className="flex items-center gap-3">
                  <b className="w-8 shrink-0 text-gold">{t("bingo.place", { place })}</b>
                  {refusal ? (
                    <span className="text-muted">
                      {t("bingo.prizeWithdrawn", { cause: refusal })}
                    </span>
                  ) : asset ? (
                    <StackChip item={view.itemView(asset)} amount={amount} />
                  ) : (
                    t("bingo.secretCard")
                  )}
                </li>
              );
            })}
          </ul>
        </Section>
      )}
      {match.isOpen && match.serverId !== null && (
        <Section title={t("bingo.inGame")}>
          <dl className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-1">
            {TRIGGERS.map((name) => (
              <div key={name} className="contents">
                <dt className="font-mono text-xs leading-5">/trigger classeur.{name}</dt>
                <dd className="text-muted">{t(`bingo.game.${name}`)}</dd>
              </div>
            ))}
          </dl>
        </Section>
      )}
    </div>
  );
}
