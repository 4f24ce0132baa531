import { useTranslations } from "next-intl";
import { CHEST_SLOTS } from "@/lib/modules/skyblock/config/island-remarks";
import { COUNT_LIST, CountRows, withId, type Counts } from "./counts";
import { Adder } from "./lists";
import type { Looks } from "./use-looks";
import type { Draft } from "./use-settings";

export function ChestList({ draft, looks }: { draft: Draft; looks: Looks }) {
  const t = useTranslations("skyblock.editor.chest");
  const { chest } = draft.settings;
  const held = Object.keys(chest).map((written) => looks.item.of(written).value);
  const save = (counts: Counts, id: string) => draft.change("chest", counts, `chest ${id}`);
  return (
    <div className="panel grid grid-cols-1 gap-2 p-4">
      {held.length === 0 && <p className="text-sm text-muted">{t("empty")}</p>}
      <ul className={COUNT_LIST}>
        <CountRows counts={chest} most={64} kind={looks.item} save={save} />
      </ul>
      {held.length < CHEST_SLOTS ? (
        <Adder
          label={t("add")}
          choices={() => looks.item.all().filter(({ value }) => !held.includes(value))}
          add={(picked) => save(withId(chest, picked, looks.item), picked)}
        />
      ) : (
        <p className="text-sm text-muted">{t("full")}</p>
      )}
    </div>
  );
}
