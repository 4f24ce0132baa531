import { useLocale, useTranslations } from "next-intl";
import { useMemo } from "react";
import type { EditorFacts } from "@/lib/modules/skyblock/admin/editor-facts";
import { DEFAULT_FILE } from "@/lib/modules/skyblock/default-file";
import { SKYBLOCK_FILE } from "@/lib/modules/skyblock/file";
import {
  Loading,
  ProblemMark,
  ScrollRow,
  useAnswer,
  useWhereabouts,
  type ModuleEditor,
} from "@/module-kit/editor";
import { groupBy, itemAddress } from "@/module-kit/shared";
import { Failure, replaceQuery } from "@/module-kit/ui";
import { ChangedLevels } from "./changed-levels";
import { BOUNDS } from "./number-field";
import { Problems } from "./parts";
import { TOPIC_OF, type Topic } from "./topic-of";
import { TOPICS } from "./topics";
import { useLooks } from "./use-looks";
import { useSettings, type Draft } from "./use-settings";

const FORM_ID = "skyblock-settings";
const TOPIC_IDS = Object.keys(TOPICS) as Topic[];
const topicByKey = new Map<unknown, Topic>(Object.entries(TOPIC_OF));

const SHAPE_FAULTS = ["unknown_key", "duplicate_key", "wrong_type", "invalid_choice"];

/** A mistake in the file's own shape, such as an unknown key, has no field to stand beside. */
const hasNoField = ({ path: [key], problem }: Draft["problems"][number]) =>
  !topicByKey.has(key) || (SHAPE_FAULTS.includes(problem.code) && !(String(key) in BOUNDS));

function open(topic: Topic): void {
  replaceQuery({ topic });
  // The list stays in view while a long form scrolls, and the next form must be seen from its start.
  document.getElementById(FORM_ID)?.scrollIntoView({ block: "nearest" });
}

function Topics({ frozenLayout, names: list }: EditorFacts) {
  const t = useTranslations("skyblock.editor.topics");
  const draft = useSettings();
  const names = useMemo(() => new Map(list), [list]);
  const looks = useLooks(names);
  const asked = useWhereabouts().topic;
  const current = TOPIC_IDS.find((topic) => topic === asked) ?? "levels";
  const { Form } = TOPICS[current];
  const problems = groupBy(draft.problems, ({ path: [key] }) => topicByKey.get(key));
  return (
    <div className="grid grid-cols-1 items-start gap-4 @3xl:grid-cols-[11rem_minmax(0,1fr)] @3xl:gap-6">
      <ScrollRow
        position={current}
        aria-label={t("label")}
        className="gap-1 @3xl:sticky @3xl:top-20 @3xl:flex-col"
      >
        {TOPIC_IDS.map((topic) => (
          <button
            key={topic}
            type="button"
            aria-current={topic === current || undefined}
            onClick={() => open(topic)}
            className="flex min-h-10 shrink-0 cursor-pointer items-center gap-2 rounded-lg px-2.5 text-sm font-bold text-muted -outline-offset-2 hover:text-ink aria-[current]:bg-leather aria-[current]:text-ink"
          >
            <img src={itemAddress(TOPICS[topic].item)} alt="" className="size-6" />
            {t(topic)}
            <ProblemMark problems={problems.get(topic)?.map(({ problem }) => problem)} />
          </button>
        ))}
      </ScrollRow>
      <div className="@container relative grid grid-cols-1 gap-6">
        <span id={FORM_ID} className="absolute top-0 scroll-mt-24" />
        <Problems problems={draft.problems.filter(hasNoField).map(({ problem }) => problem)} />
        <Form {...{ draft, looks, names, frozenLayout }} />
      </div>
    </div>
  );
}

function Form() {
  const facts = useAnswer<EditorFacts>(`/admin/skyblock/editor?locale=${useLocale()}`);
  if (!facts) return <Loading />;
  return facts.ok ? <Topics {...facts.value} /> : <Failure code={facts.code} />;
}

const editors: ModuleEditor[] = [
  { file: SKYBLOCK_FILE, template: DEFAULT_FILE, Form, Consequences: ChangedLevels },
];

export default editors;
