import { useTranslations } from "next-intl";
import { REWARD_KEYS, useWhereabouts } from "../draft/sections";
import { useIdleFields } from "../fields/idle-fields";
import { StrayProblems } from "../fields/schema-field";
import { settingsIn, useFileNode, useSettingsSearch } from "./list-settings";
import { SettingPanels } from "./setting-panels";
import { MatchCount, SettingsSearch } from "./settings-search";

const COLUMNS = "gap-4 *:mb-4 *:break-inside-avoid @4xl:columns-2";

export function MilestonesForm() {
  const root = useFileNode("config");
  return (
    <div className={COLUMNS}>
      <SettingPanels root={root} settings={settingsIn(root, REWARD_KEYS)} />
    </div>
  );
}

export function MessagesForm() {
  const t = useTranslations("editor.settings");
  const root = useFileNode("messages");
  const find = useSettingsSearch(useWhereabouts().search);
  const { shown, toggle } = useIdleFields(find(settingsIn(root)));
  return (
    <div className="grid grid-cols-1 gap-4">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <div className="grow basis-64 @3xl:grow-0">
          <SettingsSearch label={t("searchMessages")} />
        </div>
        <MatchCount count={shown.length} />
        {toggle}
      </div>
      <StrayProblems node={root} />
      <div className={COLUMNS}>
        <SettingPanels root={root} settings={shown} />
      </div>
    </div>
  );
}
