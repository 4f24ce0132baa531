import { useTranslations } from "next-intl";
import { SPARED } from "@/lib/modules/skyblock/config/schema";
import { Checkbox, Section, SelectField } from "@/module-kit/ui";
import { ChestList } from "./chest-list";
import { LayoutFields } from "./layout-fields";
import { NumberFields } from "./number-field";
import { PANEL, Problems } from "./parts";
import type { TopicProps } from "./topic-props";
import { problemsUnder } from "./use-settings";

export function IslandsTopic({ draft, looks, frozenLayout }: TopicProps) {
  const t = useTranslations("skyblock.editor");
  const { settings, change } = draft;
  // A frozen field is read-only, and does not show its own problem.
  const ofLayout = ["cell_side", "gap", "surface_y"].flatMap((key) => problemsUnder(draft, key));
  return (
    <>
      <Section title={t("members.title")} lead={t("members.lead")}>
        <div className={PANEL}>
          <NumberFields
            draft={draft}
            names={["max_members", "invitation_seconds", "creation_wait_minutes"]}
          />
        </div>
      </Section>
      <Section title={t("chest.title")} lead={t("chest.lead")}>
        <ChestList {...{ draft, looks }} />
        <Problems problems={problemsUnder(draft, "chest")} />
      </Section>
      <Section title={t("world.title")} lead={t("world.lead")}>
        <div className={PANEL}>
          <div>
            {(["nether", "end"] as const).map((realm) => (
              <Checkbox
                key={realm}
                label={t(`world.${realm}`)}
                checked={settings[realm]}
                onChange={({ target }) => change(realm, target.checked)}
              />
            ))}
          </div>
          <SelectField
            label={t("world.spared.label")}
            value={settings.spared}
            options={SPARED.map((who) => [who, t(`world.spared.${who}`)])}
            onChange={({ target }) => change("spared", target.value)}
          />
          <NumberFields draft={draft} names={["void_y", "scan_wait_seconds", "save_seconds"]} />
        </div>
      </Section>
      <Section title={t("layout.title")} lead={t(frozenLayout ? "layout.frozen" : "layout.lead")}>
        <div className={PANEL}>
          <LayoutFields draft={draft} frozen={frozenLayout} />
        </div>
        <Problems problems={frozenLayout ? ofLayout : []} />
      </Section>
    </>
  );
}
