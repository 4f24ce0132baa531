import type { OpenBinder } from "@/components/binder/open-binder";
import { pageContext } from "@/components/shell/page-context";
import { styled } from "@/components/ui/markup";
import { Section } from "@/components/ui/page";
import { StyledText } from "@/components/ui/styled-text";
import { countedCards } from "@/lib/core/binder/counted-cards";
import { progressOf, type Holdings } from "@/lib/core/binder/rules";
import { shownName } from "@/lib/core/players/names";
import { CardStrip } from "./card-strip";

export async function Comparison({ binder: { owner, look } }: { binder: OpenBinder }) {
  const name = shownName(owner);
  const { t, catalog } = await pageContext();
  const onlyIn = (one: Holdings, other: Holdings) =>
    countedCards(catalog).cards.filter((card) => one.has(card) && !other.has(card));
  const [theirs, mine] = [onlyIn(look.owner, look.viewer), onlyIn(look.viewer, look.owner)];
  const rows = [...catalog.groups.values()]
    .map((group) => ({
      group,
      sides: [look.owner, look.viewer].map((holdings) => progressOf(group, holdings, false)),
    }))
    .filter(({ sides }) => sides.some(({ total }) => total > 0));
  return (
    <Section title={t("profile.compare")} className="panel p-4 sm:p-5">
      <div className="grid gap-6 md:grid-cols-2">
        <table className="data-table tabular-nums">
          <thead>
            <tr>
              <th>{t("filters.collection")}</th>
              <th className="text-right wrap-anywhere">{name}</th>
              <th className="text-right">{t("profile.me")}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ group, sides }) => (
              <tr key={group.id}>
                <td className="font-bold wrap-anywhere">
                  <StyledText text={styled(group.name)} />
                </td>
                {sides.map(({ found, total }, side) => (
                  <td
                    key={side}
                    className={`text-right whitespace-nowrap ${sides.some((other) => other.found < found) ? "font-extrabold text-gold" : ""}`}
                  >
                    {found} / {total}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <div className="grid content-start gap-4">
          <CardStrip
            title={t("profile.theyHave", { name, count: theirs.length })}
            assets={theirs}
            max={9}
          />
          <CardStrip
            title={t("profile.iHave", { name, count: mine.length })}
            assets={mine}
            max={9}
          />
        </div>
      </div>
    </Section>
  );
}
