import { useTranslations } from "next-intl";
import { ScrollRow } from "@/components/ui/scroll-row";
import { groupBy } from "@/lib/platform/base/lists";
import { useEditor } from "../draft/editor-context";
import { goTo, sectionOf, settingKeyOf } from "../draft/sections";
import { ProblemMark } from "../fields/problem-list";
import { TOPIC_IDS, topicOf, type TopicId } from "./topics";

/** A column beside the form, or a row above it if space is short. */
export function TopicNav({ current }: { current: TopicId | undefined }) {
  const t = useTranslations("editor");
  const { problems, modules } = useEditor();
  const own = problems.filter((one) => one.place && sectionOf(one, modules) === "settings");
  const byTopic = groupBy(own, (problem) => topicOf(settingKeyOf(problem) ?? ""));
  function open(topic: TopicId) {
    goTo("settings", { topic });
    // The list stays in sight as a long topic scrolls, and the next one must open at its top.
    const form = document.querySelector("[data-settings]");
    if (form && form.getBoundingClientRect().top < 0) form.scrollIntoView();
  }
  return (
    <ScrollRow position={current} aria-label={t("settings.topics")} className="gap-1 @3xl:flex-col">
      {TOPIC_IDS.map((topic) => (
        <button
          key={topic}
          type="button"
          aria-current={topic === current || undefined}
          onClick={() => open(topic)}
          className="flex min-h-10 shrink-0 cursor-pointer items-center justify-between gap-2 rounded-lg px-3 text-sm font-bold whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-[current]:bg-leather aria-[current]:text-ink"
        >
          {t(`topics.${topic}`)}
          <ProblemMark problems={byTopic.get(topic)} />
        </button>
      ))}
    </ScrollRow>
  );
}
