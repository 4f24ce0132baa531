import { useTranslations } from "next-intl";
import { code, CodeBlock } from "@/components/reference/code";
import { titled } from "@/components/shell/titled";
import { PageHeader, Section } from "@/components/ui/page";
import { WALK_THROUGH } from "@/lib/api/reference/walk-through";
import { currentSite } from "@/lib/platform/site/site";
import { Step, type StepName } from "./step";

const STEPS = Object.keys(WALK_THROUGH) as StepName[];
const MISHAPS = ["siteDown", "crash", "rollback", "servers", "revoked"] as const;

export const generateMetadata = titled("integration.title");

export default function IntegrationPage() {
  const t = useTranslations("integration");
  return (
    <>
      <PageHeader title={t("title")} lead={t("lead")} />
      <div className="grid grid-cols-1 gap-x-10 gap-y-4 lg:grid-cols-[minmax(0,5fr)_minmax(0,6fr)]">
        <nav aria-label={t("contents")} className="panel p-4">
          <ol className="grid list-inside list-decimal gap-1.5 text-sm marker:text-muted">
            {STEPS.map((name) => (
              <li key={name}>
                <a href={`#${name}`} className="font-bold hover:text-accent">
                  {t(`steps.${name}.title`)}
                </a>
              </li>
            ))}
          </ol>
        </nav>
        <Section title={t("start.title")}>
          <p>{t.rich("start.text", { code })}</p>
          <CodeBlock title={t("start.shell")} code="KEY=cls_…" />
          <p className="text-sm text-muted">{t.rich("start.note", { code })}</p>
        </Section>
      </div>
      <ol>
        {STEPS.map((name, index) => (
          <Step key={name} name={name} number={index + 1} siteUrl={currentSite().siteUrl} />
        ))}
      </ol>
      <Section title={t("mishaps.title")}>
        <dl className="rows">
          {MISHAPS.map((mishap) => (
            <div key={mishap} className="items-baseline">
              <dt className="font-bold sm:w-56">{t(`mishaps.${mishap}.when`)}</dt>
              <dd className="min-w-0 grow basis-80 text-muted">
                {t.rich(`mishaps.${mishap}.then`, { code })}
              </dd>
            </div>
          ))}
        </dl>
      </Section>
    </>
  );
}
