import { useMessages, useTranslations } from "next-intl";
import { Section } from "@/components/ui/page";
import { curlCommand, exampleInput, exampleOf, formatJson } from "@/lib/api/reference/examples";
import { describeField, fieldsOf } from "@/lib/api/reference/fields";
import type { Operation } from "@/lib/api/reference/operations";
import { CodeBlock, DocumentText } from "./code";
import { FieldList } from "./field-list";
import { RouteName, useReferenceTitles } from "./route-name";

function Refusals({ refusals }: Pick<Operation, "refusals">) {
  const t = useTranslations("apiDocs");
  const { failure, apiDocs } = useMessages();
  // Some failure messages are worded for a player at a form, so the API reference overrides them.
  const meanings: Record<string, string> = { ...failure, ...apiDocs.refusalMeanings };
  return (
    <Section title={t("refusals")}>
      <ul className="panel divide-y divide-seam/50 px-3 py-1 text-sm sm:px-4">
        {refusals.map(({ status, code }) => (
          <li key={code} className="grid grid-cols-[2.25rem_minmax(0,1fr)] items-baseline py-2">
            <code className="text-xs text-bad">{status}</code>
            <code className="text-[0.8125rem] font-bold">{code}</code>
            <span className="col-start-2 text-muted">{meanings[code]}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function OperationView({ operation, siteUrl }: { operation: Operation; siteUrl: string }) {
  const t = useTranslations("apiDocs");
  const { routeTitle } = useReferenceTitles();
  const { id, method, base, path, summary, parameters, body, answer, refusals } = operation;
  const title = routeTitle(id);
  // Some summaries begin with the very words of the title.
  const lead = summary.startsWith(`${title}. `) ? summary.slice(title.length + 2) : summary;
  const inPlace = (place: string) =>
    parameters
      .filter((one) => one.in === place)
      .map(({ name, schema, description, required }) =>
        describeField(name, { description, ...schema }, required),
      );
  return (
    <article className="grid grid-cols-1 content-start gap-6 xl:grid-cols-2">
      <header className="col-span-full grid gap-2">
        <h1 className="text-3xl">{title}</h1>
        <RouteName method={method} path={base + path} />
        <p className="text-muted">
          <DocumentText text={lead} />
        </p>
      </header>
      <div className="grid grid-cols-1 content-start gap-4 xl:sticky xl:top-4 xl:order-last xl:self-start">
        <CodeBlock
          title={t("exampleRequest")}
          code={curlCommand(siteUrl, operation, exampleInput(operation))}
          copyable
        />
        <CodeBlock title={t("answerShape")} code={formatJson(exampleOf(answer, "answer"))} />
      </div>
      <div className="grid grid-cols-1 content-start gap-6">
        {(["path", "header", "query"] as const).map(
          (place) =>
            inPlace(place).length > 0 && (
              <Section key={place} title={t(`places.${place}`)}>
                <FieldList fields={inPlace(place)} />
              </Section>
            ),
        )}
        {body && (
          <Section title={t("body")}>
            <FieldList fields={fieldsOf(body)} />
          </Section>
        )}
        <Section title={t("answer")}>
          <FieldList fields={fieldsOf(answer)} />
        </Section>
        {refusals.length > 0 && <Refusals refusals={refusals} />}
      </div>
    </article>
  );
}
