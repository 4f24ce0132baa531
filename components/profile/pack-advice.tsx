import { ODDS_FORMAT } from "@/components/cards/card-sources";
import { StackChip } from "@/components/cards/stack-chip";
import { pageContext } from "@/components/shell/page-context";
import { Section } from "@/components/ui/page";
import type { Holdings } from "@/lib/core/binder/rules";
import { packsByPromise } from "@/lib/features/profiles/stats";

const SHOWN = 5;

export async function PackAdvice({ holdings }: { holdings: Holdings }) {
  const { t, format, view, catalog } = await pageContext();
  const packs = packsByPromise(catalog, holdings).slice(0, SHOWN);
  return (
    <Section
      title={t("profile.bestPack")}
      lead={t(packs.length > 0 ? "profile.bestPackHint" : "profile.noBestPack")}
      className="panel p-4 sm:p-5"
    >
      <ol className="grid gap-2 text-sm sm:grid-cols-2 lg:grid-cols-5">
        {packs.map(({ asset, chance }) => (
          <li
            key={asset}
            className="flex items-center justify-between gap-2 rounded-lg border border-transparent bg-night p-2 first:border-accent"
          >
            <StackChip item={view(asset)} amount={1} />
            <span className="font-extrabold whitespace-nowrap">
              {format.number(chance, ODDS_FORMAT)}
            </span>
          </li>
        ))}
      </ol>
    </Section>
  );
}
