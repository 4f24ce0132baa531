import { ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { effectiveOf } from "@/lib/modules/durability/effective";
import {
  CATEGORIES,
  KINDS,
  PARENTS,
  settingOf,
  type Category,
} from "@/lib/modules/durability/settings";
import { SettingRow, SettingTable } from "./setting-rows";
import type { DurabilityFile } from "./use-file";

const childrenOf = (parent: Category) => CATEGORIES.filter((one) => PARENTS[one] === parent);

export function CategoryTree({ file }: { file: DurabilityFile }) {
  const t = useTranslations("durability");
  const [folded, setFolded] = useState<readonly (Category | null)[]>([]);
  const isSet = (category: Category) =>
    KINDS.some((kind) => file.values.has(settingOf(kind, category)));

  function title(category: Category) {
    const [name, children] = [t(`category.${category}`), childrenOf(category)];
    if (category === "Global") return <b className="text-base">{name}</b>;
    if (PARENTS[category] !== "Global")
      return <span className="ml-2 block border-l border-thread/50 py-0.5 pl-7">{name}</span>;
    if (children.length === 0) return <b className="pl-5">{name}</b>;
    const isOpen = !folded.includes(category);
    const count = children.filter(isSet).length;
    return (
      <button
        type="button"
        aria-expanded={isOpen}
        className="flex min-h-8 w-full cursor-pointer items-center gap-1 text-left font-bold"
        onClick={() =>
          setFolded(isOpen ? [...folded, category] : folded.filter((one) => one !== category))
        }
      >
        <ChevronRight size={16} className={`shrink-0 text-muted ${isOpen ? "rotate-90" : ""}`} />
        {name}
        {!isOpen && count > 0 && (
          <span className="badge text-muted">{t("categories.setBelow", { count })}</span>
        )}
      </button>
    );
  }

  return (
    <SettingTable label={t("categories.one")}>
      {CATEGORIES.filter((category) => !folded.includes(PARENTS[category])).map((category) => (
        <SettingRow
          key={category}
          file={file}
          subject={category}
          name={t(`category.${category}`)}
          effective={effectiveOf(file.values, category)}
          className={PARENTS[category] === "Global" ? "bg-band/40" : ""}
        >
          {title(category)}
        </SettingRow>
      ))}
    </SettingTable>
  );
}
