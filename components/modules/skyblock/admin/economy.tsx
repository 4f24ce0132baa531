import type { ComponentProps, ReactNode } from "react";
import { readEconomy } from "@/lib/modules/skyblock/admin/economy";
import { currentSeason, progressOf } from "@/lib/modules/skyblock/seasons/calendar";
import type { Sky } from "@/lib/modules/skyblock/store/sky";
import { currentWar } from "@/lib/modules/skyblock/war/current";
import { pageContext } from "@/module-kit/pages";
import { Amount, Link, Section } from "@/module-kit/ui";
import { Figures } from "../parts/figures";

interface PanelProps extends ComponentProps<typeof Figures> {
  title: string;
  /** The group of the editor's settings that decides these figures. */
  topic: string;
  children: ReactNode;
}

async function Panel({ title, topic, figures, children }: PanelProps) {
  const { t } = await pageContext();
  return (
    <div className="panel grid content-start gap-3 p-4">
      <div className="flex items-baseline justify-between gap-3">
        <h3 className="font-sans font-extrabold">{title}</h3>
        <Link href={`/admin/config?section=skyblock&topic=${topic}`} className="link text-sm">
          {t("skyblock.admin.economy.settings")}
        </Link>
      </div>
      <Figures figures={figures} />
      <p className="text-sm text-muted">{children}</p>
    </div>
  );
}

export async function Economy({ sky }: { sky: Sky }) {
  const { db, now, t, format, catalog } = await pageContext();
  const season = currentSeason(sky, now);
  const economy = await readEconomy(db, season.number);
  const { grantedCents, destroyedCents } = economy;
  const counts = (...keys: ("produced" | "bonus" | "credits" | "quests" | "milestones")[]) =>
    keys.map((key) => [t(`skyblock.admin.economy.${key}`), format.number(economy[key])] as const);
  const coins = (value: number) => <Amount currency="money" value={value} />;
  const { day, days } = progressOf(season, now);
  const date = format.dateTime(season.endsAt, { dateStyle: "long" });
  const trend = grantedCents > 0 && destroyedCents > grantedCents ? "shrinking" : "other";
  return (
    <Section title={t("skyblock.admin.economy.title")}>
      <div className="grid grid-cols-1 gap-3 lg:grid-cols-3">
        <Panel
          title={t("skyblock.admin.economy.season", { number: season.number, day, days })}
          topic="seasons"
          figures={counts("produced", "bonus")}
        >
          {sky.season
            ? t("skyblock.admin.economy.ends", { date })
            : t("skyblock.admin.economy.noSeason")}{" "}
          {t("skyblock.admin.economy.war", { isOpen: String(currentWar(sky, now) !== null) })}
        </Panel>
        <Panel
          title={t("skyblock.admin.economy.coins")}
          topic="coins"
          figures={[
            [t("skyblock.admin.economy.granted"), coins(grantedCents)],
            [t("skyblock.admin.economy.destroyed"), coins(destroyedCents)],
          ]}
        >
          {catalog.settings.money.enabled
            ? t("skyblock.admin.economy.balance", { trend })
            : t("skyblock.admin.economy.moneyOff")}
        </Panel>
        <Panel
          title={t("skyblock.admin.economy.rewards")}
          topic="quests"
          figures={counts("credits", "quests", "milestones")}
        >
          {t("skyblock.admin.economy.rewardsLead")}
        </Panel>
      </div>
    </Section>
  );
}
