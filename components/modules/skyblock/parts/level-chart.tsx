import type { Faction } from "@/lib/modules/skyblock/world/factions";
import { DayChart, pageContext } from "@/module-kit/pages";
import { Section } from "@/module-kit/ui";

const DAYS_SHOWN = 90;

/** The period to ask a history for. */
export async function chartPeriod() {
  const { now, catalog } = await pageContext();
  return { now, timeZone: catalog.settings.timezone, days: DAYS_SHOWN };
}

interface Props {
  faction: Faction;
  history: { days: string[]; levels: number[] };
}

export async function LevelChart({ faction, history: { days, levels } }: Props) {
  const { t } = await pageContext();
  const [title, name] = [t("skyblock.pages.history.title"), t("skyblock.pages.figures.level")];
  return (
    <Section title={title}>
      {days.length < 2 ? (
        <p className="sky-empty">{t("skyblock.pages.history.tooSoon")}</p>
      ) : (
        <div data-faction={faction} className="panel p-4">
          <DayChart
            label={title}
            days={days}
            series={[{ name, color: "var(--faction)", shape: "line", values: levels }]}
          />
        </div>
      )}
    </Section>
  );
}
