import { useTranslations } from "next-intl";
import { code, CodeBlock } from "@/components/reference/code";
import { operationPath, RouteName } from "@/components/reference/route-name";
import { Link } from "@/components/ui/link";
import { curlCommand, formatJson } from "@/lib/api/reference/examples";
import { findOperation } from "@/lib/api/reference/operations";
import { WALK_THROUGH, type Exchange } from "@/lib/api/reference/walk-through";

export type StepName = keyof typeof WALK_THROUGH;

const RESULTS = ["done", "deferred", "failed", "uncertain"] as const;

function Results() {
  const t = useTranslations("integration.results");
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-3 gap-y-2 text-sm">
      {RESULTS.map((result) => (
        <div key={result} className="contents">
          <dt className="whitespace-nowrap">{code(result)}</dt>
          <dd className="text-muted">{t.rich(result, { code })}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Step(props: { name: StepName; number: number; siteUrl: string }) {
  const { name, number, siteUrl } = props;
  const t = useTranslations("integration");
  const exchanges = WALK_THROUGH[name].flatMap((exchange: Exchange) => {
    const operation = findOperation(exchange.operation);
    return operation ? [{ ...exchange, operation }] : [];
  });
  return (
    <li
      id={name}
      className="grid scroll-mt-4 grid-cols-1 gap-x-10 gap-y-4 border-t border-seam/60 py-8 lg:grid-cols-[minmax(0,5fr)_minmax(0,6fr)]"
    >
      <div className="grid grid-cols-1 content-start gap-3">
        <h2 className="flex items-center gap-3 font-sans text-xl font-extrabold">
          <span className="grid size-8 shrink-0 place-items-center rounded-lg bg-leather text-base text-accent">
            {number}
          </span>
          {t(`steps.${name}.title`)}
        </h2>
        <p>{t.rich(`steps.${name}.text`, { code })}</p>
        {name === "acknowledge" && <Results />}
        <p className="border-l-2 border-thread pl-3 text-sm text-muted">
          {t.rich(`steps.${name}.note`, { code })}
        </p>
        {exchanges.map(({ operation: { id, method, path } }) => (
          <Link
            key={id}
            href={operationPath(id)}
            className="justify-self-start py-0.5 text-accent hover:text-ink"
          >
            <RouteName method={method} path={path} />
          </Link>
        ))}
      </div>
      <div className="grid grid-cols-1 content-start gap-3">
        {exchanges.map(({ operation, input, idempotencyKey, answer }) => (
          <div key={operation.id} className="contents">
            <CodeBlock
              title={t("request")}
              code={curlCommand(siteUrl, operation, input, idempotencyKey)}
              copyable
            />
            {Object.keys(answer).length > 0 && (
              <CodeBlock title={t("answer")} code={formatJson(answer)} />
            )}
          </div>
        ))}
      </div>
    </li>
  );
}
