import { useTranslations } from "next-intl";
import { Section } from "@/components/ui/page";
import { QueryLink } from "@/components/ui/query-link";
import { SIDES, type AdoptionPlan, type Side } from "@/lib/admin/publishing/adopt-edits";

const MAX_SHOWN = 20;
const MAX_SHOWN_LENGTH = 2000;

const shortened = (text: string) =>
  text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH)}…` : text;

export function Clashes({ plan, side }: { plan: AdoptionPlan; side: Side }) {
  const t = useTranslations("servers.edits");
  const clashes = plan.files.flatMap(({ name, clashes }) =>
    clashes.map(({ mine, theirs }) => ({ name, server: mine, site: theirs })),
  );
  return (
    <Section title={t("clashes")} lead={t("clashesHint", { version: plan.live.id })}>
      <div className="segmented justify-self-start">
        {SIDES.map((one) => (
          <QueryLink key={one} replace set={{ keep: one }} aria-current={one === side || undefined}>
            {t(`side.${one}`)}
          </QueryLink>
        ))}
      </div>
      {clashes.slice(0, MAX_SHOWN).map((clash, index) => (
        <div key={index} className="grid grid-cols-1 gap-2 sm:grid-cols-2">
          {SIDES.map((one) => (
            <figure
              key={one}
              className={`rounded-lg border bg-night px-3 py-2 text-xs ${one === side ? "border-accent" : "border-seam text-muted"}`}
            >
              <figcaption className="mb-1 font-bold">
                {clash.name} · {t(`side.${one}`)}
              </figcaption>
              <pre
                className={`wrap-anywhere whitespace-pre-wrap ${one === side ? "" : "line-through"}`}
              >
                {shortened(clash[one]) || t("noLines")}
              </pre>
            </figure>
          ))}
        </div>
      ))}
      {clashes.length > MAX_SHOWN && (
        <p className="text-sm text-muted">
          {t("moreClashes", { count: clashes.length - MAX_SHOWN })}
        </p>
      )}
    </Section>
  );
}
