import { ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect } from "react";
import { editableKeys } from "@/lib/content/config/field-shapes";
import { distinct } from "@/lib/platform/base/lists";
import { useEditor } from "../draft/editor-context";
import { goTo, REWARD_KEYS, sectionOf, settingKeyOf, useWhereabouts } from "../draft/sections";
import { focusField } from "../fields/field-frame";
import { keyOf, useFieldTexts, type FieldNode } from "../fields/field-node";
import { useIdleFields } from "../fields/idle-fields";
import { StrayProblems } from "../fields/schema-field";
import { settingsIn, useFileNode, useSettingsSearch } from "./list-settings";
import { SettingPanels } from "./setting-panels";
import { MatchCount, SettingsSearch } from "./settings-search";
import { TopicNav } from "./topic-nav";
import { TOPIC_IDS, topicOf, TOPICS, type TopicId } from "./topics";

/** The topic that the address names, or that holds the key or the faulty line that it names. */
function useTopic(): TopicId {
  const { topic, key, line } = useWhereabouts();
  const atLine = useEditor().problems.find(
    (problem) => problem.line === line && sectionOf(problem) === "settings",
  );
  return (
    TOPIC_IDS.find((id) => id === topic) ?? topicOf(key ?? (atLine && settingKeyOf(atLine)) ?? "")
  );
}

function settingsOf(root: FieldNode, topic: TopicId): FieldNode[] {
  const named = TOPICS[topic].keys.map((key) => key.replace(/\..*/, ""));
  const others = editableKeys(root.shape).filter(
    (key) => key !== "titles" && !REWARD_KEYS.includes(key),
  );
  return settingsIn(root, distinct([...named, ...others])).filter((node) => {
    const isReward = REWARD_KEYS.includes(String(node.place[1]));
    return isReward ? TOPICS[topic].keys.includes(keyOf(node)) : topicOf(keyOf(node)) === topic;
  });
}

/** A search result whose field is in a topic with a form of its own. */
function SettingLink({ node }: { node: FieldNode }) {
  const t = useTranslations("editor.topics");
  const key = keyOf(node);
  return (
    <button
      type="button"
      onClick={() => goTo("settings", { key })}
      className="panel flex cursor-pointer items-center gap-2 px-4 py-3 text-left hover:bg-leather"
    >
      <span className="text-muted">{t(topicOf(key))}</span>
      <ChevronRight size={16} className="shrink-0 text-muted" />
      <b>{useFieldTexts()(node.names).label}</b>
    </button>
  );
}

/** The settings of config.yml, one topic at a time. A search also finds the milestones' keys. */
export function SettingsForm() {
  const t = useTranslations("editor");
  const { key, search } = useWhereabouts();
  const [root, topic, find] = [useFileNode("config"), useTopic(), useSettingsSearch(search)];
  const isSearching = search.trim() !== "";
  const searched = editableKeys(root.shape).filter((one) => one !== "titles");
  const { shown, toggle } = useIdleFields(
    isSearching ? find(settingsIn(root, searched)) : settingsOf(root, topic),
  );
  const linked = shown.filter((node) => TOPICS[topicOf(keyOf(node))].Form);
  const Form = isSearching ? undefined : TOPICS[topic].Form;
  useEffect(() => void (key && focusField(["config", ...key.split(".")])), [key]);
  return (
    <div
      data-settings
      className="grid grid-cols-1 items-start gap-4 @3xl:grid-cols-[16rem_minmax(0,1fr)]"
    >
      <div className="top-20 grid grid-cols-1 gap-3 @3xl:sticky">
        <SettingsSearch label={t("settings.search")} />
        <TopicNav current={isSearching ? undefined : topic} />
      </div>
      <div className="@container grid grid-cols-1 gap-4">
        <MatchCount count={shown.length} />
        <StrayProblems node={root} />
        {Form ? (
          <Form />
        ) : (
          <>
            <SettingPanels root={root} settings={shown.filter((node) => !linked.includes(node))} />
            {linked.map((node) => (
              <SettingLink key={keyOf(node)} node={node} />
            ))}
            {toggle}
          </>
        )}
      </div>
    </div>
  );
}
