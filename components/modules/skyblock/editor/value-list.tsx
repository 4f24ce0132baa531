import { useTranslations } from "next-intl";
import { useState } from "react";
import { readRules } from "@/lib/modules/skyblock/scoring/value-rules";
import { distinct } from "@/module-kit/shared";
import { SearchField } from "@/module-kit/ui";
import type { Draft } from "./use-settings";
import { searchKeys, type Names } from "./value-keys";
import { ValueRow } from "./value-row";

const PAGE = 30;

/** The file's own lines, or whatever a search finds. Typing a value in any row gives it a line. */
export function ValueList({ draft, names }: { draft: Draft; names: Names }) {
  const t = useTranslations("skyblock.editor.values");
  const [[search, setSearch], [most, setMost]] = [useState(""), useState(PAGE)];
  const { settings, change } = draft;
  const rules = readRules(settings.values);
  const isSearching = search.trim() !== "";
  const keys = isSearching
    ? searchKeys(search, rules, names)
    : distinct(rules.map(({ key }) => key));
  const ruleOf = (key: string) => rules.find((rule) => rule.key === key);

  function set(key: string, value: number | undefined) {
    const all = Object.entries({ ...settings.values, [ruleOf(key)?.written ?? key]: value });
    change("values", Object.fromEntries(all.filter(([, one]) => one !== undefined)), key);
  }

  return (
    <div className="panel grid grid-cols-1 gap-2 p-4">
      <SearchField
        label={t("search")}
        value={search}
        onChange={({ target }) => {
          setSearch(target.value);
          setMost(PAGE);
        }}
      />
      <p role="status" className="text-xs text-muted">
        {t(isSearching ? "found" : "listed", { count: keys.length })}
      </p>
      <ul
        aria-label={t("title")}
        className="grid grid-cols-1 gap-x-8 empty:hidden @2xl:grid-cols-2"
      >
        {keys.slice(0, most).map((key) => (
          <ValueRow
            key={key}
            ruleKey={key}
            value={ruleOf(key)?.value}
            set={(value) => set(key, value)}
            {...{ settings, names }}
          />
        ))}
      </ul>
      {keys.length > most && (
        <button
          type="button"
          className="button justify-self-center"
          onClick={() => setMost(most + 2 * PAGE)}
        >
          {t("more", { count: keys.length - most })}
        </button>
      )}
    </div>
  );
}
