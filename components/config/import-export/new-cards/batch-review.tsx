import { useTranslations } from "next-intl";
import { Field, SelectField } from "@/components/ui/fields";
import { hasEffect, type PlannedBatch } from "@/lib/admin/import-export/new-cards/create-cards";
import type { Batch, ProposedCard } from "@/lib/admin/import-export/new-cards/propose-cards";
import { defaultTheme, themeOf } from "@/lib/core/art/theme";
import { distinct } from "@/lib/platform/base/lists";
import { RARITIES } from "@/lib/platform/base/rarity";
import { useEditor } from "../../draft/editor-context";
import { entryChoices } from "../../fields/choices";
import { useShowMore } from "../use-show-more";
import { CardRow } from "./card-row";

const PAGE = 30;

interface Props {
  batch: PlannedBatch;
  onChange: (changes: Partial<Batch>) => void;
}

/** The pictures of one folder, with the collection and the cards that they would make. */
export function BatchReview({ batch, onChange }: Props) {
  const t = useTranslations("transfer.cards");
  const anyText = useTranslations();
  const { files, catalog } = useEditor();
  const { folder, group, cards, pack } = batch;
  const { shown, more } = useShowMore(cards, PAGE);
  // A faulty row blocks the import, so it is shown wherever it is in the list.
  const rows = [
    ...shown,
    ...cards.slice(shown.length).filter(({ fault, typedId }) => fault ?? typedId !== null),
  ];
  const change = (changes: Partial<ProposedCard>, only?: ProposedCard) =>
    onChange({
      cards: cards.map((card) => (!only || card === only ? { ...card, ...changes } : card)),
    });
  const [rarity = "", rival] = distinct(cards.map((card) => card.rarity));
  const title = folder
    ? t("inFolder", { folder, count: cards.length })
    : t("inNoFolder", { count: cards.length });
  const isUnnamed = batch.groupId === "" && hasEffect(batch);
  return (
    <section
      aria-label={title}
      className="grid grid-cols-1 gap-3 rounded-lg border border-seam p-3"
    >
      <h4 className="font-extrabold wrap-anywhere">{title}</h4>
      <div className="grid grid-cols-1 gap-3 sm:grid-cols-3">
        <SelectField
          label={anyText("editor.collection")}
          value={group}
          onChange={({ target }) => onChange({ group: target.value })}
          options={[
            ["", t("newCollection")],
            ...entryChoices(files, "groups").map(({ value, name }) => [value, name] as const),
          ]}
        />
        {group === "" && (
          <Field
            label={t("collectionName")}
            value={batch.newName}
            onChange={({ target }) => onChange({ newName: target.value })}
            aria-invalid={isUnnamed}
            hint={isUnnamed && <span className="text-bad">{t("noCollectionName")}</span>}
            autoComplete="off"
            maxLength={200}
          />
        )}
        {cards.length > 1 && (
          <SelectField
            label={t("rarityOfAll")}
            value={rival ? "" : rarity}
            onChange={({ target }) =>
              change({ rarity: RARITIES.find((one) => one === target.value) ?? "COMMON" })
            }
            options={[
              ...(rival ? [["", t("mixed")] as const] : []),
              ...RARITIES.map((one) => [one, anyText(`rarity.${one}`)] as const),
            ]}
          />
        )}
      </div>
      {pack && <p className="text-sm wrap-anywhere text-muted">{t("pack", { file: pack.path })}</p>}
      <ul className="divide-y divide-seam/60 border-t border-seam/60 empty:hidden">
        {rows.map((card) => (
          <CardRow
            key={card.path}
            card={card}
            theme={group && catalog ? themeOf(catalog, group) : defaultTheme(batch.groupId)}
            onChange={(changes) => change(changes, card)}
          />
        ))}
      </ul>
      {more}
    </section>
  );
}
