import { useLocale, useTranslations } from "next-intl";
import { useMemo } from "react";
import type { EditorFacts } from "@/lib/modules/skyblock/admin/editor-facts";
import { DEFAULT_FILE } from "@/lib/modules/skyblock/default-file";
import { SPARED } from "@/lib/modules/skyblock/config/schema";
import { SKYBLOCK_FILE } from "@/lib/modules/skyblock/file";
import { Loading, useAnswer, type ModuleEditor } from "@/module-kit/editor";
import { Checkbox, Failure, Notice, Section, SelectField } from "@/module-kit/ui";
import { ChestList } from "./chest-list";
import { CurveChart } from "./curve-chart";
import { isLayoutKey, LayoutFields } from "./layout-fields";
import { LevelChanges } from "./level-changes";
import { BOUNDS, NumberField, type NumberKey } from "./number-field";
import { useSettings, type KeyedProblem } from "./use-settings";
import { ValueList } from "./value-list";

const PANEL = "panel grid grid-cols-1 items-start gap-4 p-4 @md:grid-cols-2 @3xl:grid-cols-3";

/** Long enough that typing does not use up an admin's allowance of requests. */
const PREVIEW_PAUSE_MS = 1200;

const MOST_PROBLEMS = 10;

function Problems({ problems }: { problems: KeyedProblem[] }) {
  return (
    <ul aria-live="polite" className="rounded-lg border border-seam empty:hidden">
      {problems.slice(0, MOST_PROBLEMS).map(({ severity, message }, index) => (
        <Notice key={index} tone={severity === "error" ? "bad" : "warning"}>
          {message}
        </Notice>
      ))}
    </ul>
  );
}

function Sections({ frozenLayout, names: list }: EditorFacts) {
  const t = useTranslations("skyblock.editor");
  const draft = useSettings();
  const names = useMemo(() => new Map(list), [list]);
  const { settings, problems, change } = draft;
  const under = (key: string) => problems.filter((problem) => problem.key === key);
  // A number's field shows its own problem, unless it is frozen.
  const elsewhere = problems.filter(({ key }) =>
    isLayoutKey(key) ? frozenLayout : !(key in BOUNDS) && key !== "values" && key !== "chest",
  );
  const numbers = (...keys: NumberKey[]) =>
    keys.map((key) => <NumberField key={key} name={key} draft={draft} />);
  const titles = (id: "values" | "curve" | "members" | "chest" | "world" | "bridges") => ({
    title: t(`${id}.title`),
    lead: t(`${id}.lead`),
  });
  return (
    <div className="grid grid-cols-1 gap-6">
      <Problems problems={elsewhere} />
      <Section {...titles("values")}>
        <ValueList {...{ draft, names }} />
        <Problems problems={under("values")} />
        <div className={PANEL}>
          {numbers("unlisted_value", "slab_share", "stairs_share", "wall_share", "fence_share")}
        </div>
      </Section>
      <Section {...titles("curve")}>
        <div className={PANEL}>
          {numbers("level_points", "level_exponent", "max_level", "first_zone", "last_zone")}
        </div>
        <CurveChart draft={draft} cellSide={frozenLayout?.cellSide ?? settings.cell_side} />
        <div className={PANEL}>
          {numbers("island_levels_per_faction_level", "max_faction_level")}
        </div>
      </Section>
      {draft.text !== draft.liveText && !problems.some(({ severity }) => severity === "error") && (
        <LevelChanges before={draft.liveText} after={draft.text} pauseMs={PREVIEW_PAUSE_MS} />
      )}
      <Section {...titles("members")}>
        <div className={PANEL}>
          {numbers("max_members", "invitation_seconds", "creation_wait_minutes")}
        </div>
      </Section>
      <Section {...titles("chest")}>
        <ChestList {...{ draft, names }} />
        <Problems problems={under("chest")} />
      </Section>
      <Section {...titles("bridges")}>
        <div className={PANEL}>
          {numbers("anchor_level", "corridor_width", "deck_width", "deck_reach")}
          {numbers("validation_wait_seconds", "reopen_wait_minutes")}
        </div>
      </Section>
      <Section {...titles("world")}>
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
          {numbers("void_y", "scan_wait_seconds", "save_seconds")}
        </div>
      </Section>
      <Section title={t("layout.title")} lead={t(frozenLayout ? "layout.frozen" : "layout.lead")}>
        <div className={PANEL}>
          <LayoutFields draft={draft} frozen={frozenLayout} />
        </div>
      </Section>
    </div>
  );
}

function Form() {
  const facts = useAnswer<EditorFacts>(`/admin/skyblock/editor?locale=${useLocale()}`);
  if (!facts) return <Loading />;
  return facts.ok ? <Sections {...facts.value} /> : <Failure code={facts.code} />;
}

const editors: ModuleEditor[] = [
  { file: SKYBLOCK_FILE, template: DEFAULT_FILE, Form, Consequences: LevelChanges },
];

export default editors;
