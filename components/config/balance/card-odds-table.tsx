import { useTranslations } from "next-intl";
import { useMemo, useState } from "react";
import { RarityLabel } from "@/components/cards/rarity-label";
import { DidYouMean } from "@/components/ui/did-you-mean";
import { Checkbox, SearchField, Select } from "@/components/ui/fields";
import { unstyled } from "@/components/ui/markup";
import { Section } from "@/components/ui/page";
import { compareOdds } from "@/lib/content/catalog/balance/card-odds";
import { findOpenable, openables } from "@/lib/content/catalog/catalog";
import { foldedMatcher, nearestNames } from "@/lib/platform/base/search";
import { foldText } from "@/lib/platform/base/text";
import { useShowMore } from "../import-export/use-show-more";
import { Change, largestOf, PairedBars } from "./paired-bars";
import { differs, useWording, type Versions } from "./versions";

const FIRST_ROWS = 20;

/**
 * The odds of the chosen pack or booster, or of the first one if none is chosen. Each row also has
 * the `words` that the search matches.
 */
function oddsIn({ draft, live }: Versions, asset: string) {
  const source = findOpenable(draft, asset) ?? openables(draft)[0];
  const odds = compareOdds(source, source && findOpenable(live, source.asset)).map((row) => ({
    ...row,
    words: foldText(`${row.card.id} ${unstyled(row.card.name)}`),
  }));
  return { source, odds };
}

export function CardOddsTable({ draft, live }: Versions) {
  const t = useTranslations("balance.odds");
  const common = useTranslations("common");
  const { amount, percent, nameOf } = useWording();
  const [asset, setAsset] = useState("");
  const [query, setQuery] = useState("");
  const [isChangedOnly, setChangedOnly] = useState(false);
  const { source, odds } = useMemo(() => oddsIn({ draft, live }, asset), [draft, live, asset]);
  const matches = foldedMatcher(query);
  const rows = odds.filter((row) => (!isChangedOnly || differs(row)) && matches(row.words));
  const { shown, more } = useShowMore(rows, FIRST_ROWS);
  if (!source) return null;

  const full = largestOf(odds);
  return (
    <Section
      title={t("title")}
      lead={t("lead", { holo: percent(draft.settings.holo.chance / 100) })}
    >
      <div className="flex flex-wrap items-center gap-2 text-sm">
        <Select
          label={t("source")}
          className="flex-1 basis-44 @xl:max-w-64"
          options={openables(draft).map((one) => [one.asset, nameOf(one)])}
          value={source.asset}
          onChange={({ target }) => setAsset(target.value)}
        />
        <SearchField
          label={common("searchItems")}
          className="flex-1 basis-44 @xl:max-w-64"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <Checkbox
          label={t("changedOnly")}
          checked={isChangedOnly}
          onChange={({ target }) => setChangedOnly(target.checked)}
        />
      </div>
      {rows.length === 0 ? (
        <p className="panel grid gap-1 p-4 text-sm text-muted">
          {common("noMatch")}
          {!odds.some((row) => matches(row.words)) && (
            <DidYouMean
              names={nearestNames(
                query,
                odds.map(({ card }) => unstyled(card.name)),
              )}
              onPick={setQuery}
            />
          )}
        </p>
      ) : (
        <div className="panel px-1">
          <table aria-label={t("title")} className="data-table table-fixed">
            <thead>
              <tr>
                <th>{t("card")}</th>
                <th className="w-2/5">{t("chance")}</th>
                <th className="w-16 text-right @xl:w-24">{t("oneIn")}</th>
              </tr>
            </thead>
            <tbody>
              {shown.map(({ card, ...pair }) => (
                <tr key={card.id}>
                  <th scope="row" className="font-normal wrap-anywhere">
                    <span className="flex flex-wrap items-center gap-x-2">
                      <span className="font-bold">{unstyled(card.name)}</span>
                      <span className="text-xs">
                        <RarityLabel rarity={card.rarity} />
                      </span>
                      {card.secret && <span className="badge">{common("secret")}</span>}
                      <Change {...pair} />
                    </span>
                  </th>
                  <td>
                    <PairedBars {...pair} full={full} say={percent} />
                  </td>
                  <td className="text-right tabular-nums">
                    {pair.draft ? amount(1 / pair.draft) : t("never")}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {more}
    </Section>
  );
}
