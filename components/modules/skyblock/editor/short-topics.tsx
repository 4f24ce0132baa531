// The groups of settings that fit in one panel.
import { useTranslations } from "next-intl";
import { useEditor } from "@/module-kit/editor";
import { Link, Notice, Section } from "@/module-kit/ui";
import { NumberField, NumberFields } from "./number-field";
import { PANEL, Switch } from "./parts";
import type { TopicProps } from "./topic-props";

const PAIRS = "panel grid grid-cols-1 items-center gap-4 p-4 @md:grid-cols-2";

export function BridgesTopic({ draft }: TopicProps) {
  const t = useTranslations("skyblock.editor.bridges");
  return (
    <Section title={t("title")} lead={t("lead")}>
      <div className={PANEL}>
        <NumberFields
          draft={draft}
          names={["anchor_level", "corridor_width", "deck_width", "deck_reach"]}
        />
        <NumberFields draft={draft} names={["validation_wait_seconds", "reopen_wait_minutes"]} />
      </div>
    </Section>
  );
}

export function CoinsTopic({ draft }: TopicProps) {
  const t = useTranslations("skyblock.editor.coins");
  const { catalog } = useEditor();
  return (
    <Section title={t("title")} lead={t("lead")}>
      {catalog?.settings.money.enabled === false && (
        <ul className="rounded-lg border border-seam">
          <Notice tone="warning">{t("moneyOff")}</Notice>
        </ul>
      )}
      <div className={PAIRS}>
        <NumberField name="starting_coins" draft={draft} />
        <Switch name="coins_with_cash_outs" draft={draft} />
      </div>
      <p className="text-sm text-muted">
        {t("payments")}{" "}
        <Link href="/admin/config?section=settings&key=market.allow_transfers" className="link">
          {t("toMarket")}
        </Link>
      </p>
    </Section>
  );
}

export function WarTopic({ draft }: TopicProps) {
  const t = useTranslations("skyblock.editor.war");
  return (
    <Section title={t("title")} lead={t("lead")}>
      <div className={PAIRS}>
        <NumberField name="war_minutes" draft={draft} />
        <Switch name="war_breaks_bridges" draft={draft} />
      </div>
    </Section>
  );
}

export function DisplayTopic({ draft }: TopicProps) {
  const t = useTranslations("skyblock.editor.display");
  return (
    <Section title={t("title")} lead={t("lead")}>
      <div className={PAIRS}>
        <Switch name="sidebar" draft={draft} />
        <Switch name="action_bar" draft={draft} />
      </div>
    </Section>
  );
}
