import { limitsOf } from "@/lib/modules/skyblock/world/limits";
import { pageContext } from "@/module-kit/pages";
import { Section, ToneIcon } from "@/module-kit/ui";

type Props = Parameters<typeof limitsOf>[0];

/** Every gap in the protection. Those that remain on this host come first. */
export async function Limits({ hasWorldGuard, capabilities }: Props) {
  const { t } = await pageContext();
  const all = limitsOf({ hasWorldGuard: false, capabilities: [] });
  const remaining = limitsOf({ hasWorldGuard, capabilities });
  const despiteGuard = limitsOf({ hasWorldGuard: true, capabilities: [] });
  const despitePlugin = limitsOf({ hasWorldGuard: false, capabilities });
  return (
    <Section title={t("skyblock.limits.title")} lead={t("skyblock.limits.intro")}>
      <ul className="rows">
        {[...remaining, ...all.filter((limit) => !remaining.includes(limit))].map((limit) => {
          const remains = remaining.includes(limit);
          const closer = despitePlugin.includes(limit) ? "byGuard" : "byPlugin";
          return (
            <li key={limit} className="gap-y-1!">
              <span className={`flex min-w-0 flex-1 basis-72 gap-2 ${remains ? "" : "text-muted"}`}>
                <ToneIcon tone={remains ? "warning" : "good"} />
                {t(`skyblock.limits.${limit}`)}
              </span>
              {!(remains && despiteGuard.includes(limit)) && (
                <span className={`pl-6 text-xs font-bold ${remains ? "text-muted" : "text-good"}`}>
                  {t(`skyblock.admin.limits.${remains ? "guard" : closer}`)}
                </span>
              )}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
