import { useTranslations } from "next-intl";
import { Section } from "@/module-kit/ui";
import { ChangedLevels } from "./changed-levels";
import { CurveChart } from "./curve-chart";
import { NumberFields } from "./number-field";
import { PANEL, Problems } from "./parts";
import type { TopicProps } from "./topic-props";
import { problemsUnder } from "./use-settings";
import { ValueList } from "./value-list";

/** Long enough that typing does not use up an admin's allowance of requests. */
const PREVIEW_PAUSE_MS = 1200;

export function LevelsTopic({ draft, names, frozenLayout }: TopicProps) {
  const t = useTranslations("skyblock.editor");
  const hasErrors = problemsUnder(draft).some(({ severity }) => severity === "error");
  return (
    <>
      <Section title={t("values.title")} lead={t("values.lead")}>
        <ValueList {...{ draft, names }} />
        <Problems problems={problemsUnder(draft, "values")} />
        <div className={PANEL}>
          <NumberFields
            draft={draft}
            names={["unlisted_value", "slab_share", "stairs_share", "wall_share", "fence_share"]}
          />
        </div>
      </Section>
      <Section title={t("curve.title")} lead={t("curve.lead")}>
        <div className={PANEL}>
          <NumberFields
            draft={draft}
            names={["level_points", "level_exponent", "max_level", "first_zone", "last_zone"]}
          />
        </div>
        <CurveChart draft={draft} cellSide={frozenLayout?.cellSide ?? draft.settings.cell_side} />
        <div className={PANEL}>
          <NumberFields
            draft={draft}
            names={["island_levels_per_faction_level", "max_faction_level"]}
          />
        </div>
      </Section>
      {!hasErrors && (
        <ChangedLevels before={draft.liveText} after={draft.text} pauseMs={PREVIEW_PAUSE_MS} />
      )}
    </>
  );
}
