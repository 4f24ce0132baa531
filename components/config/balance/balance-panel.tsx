"use client";

import { useTranslations } from "next-intl";
import { memo, useDeferredValue } from "react";
import { EmptyState } from "@/components/ui/page";
import type { Catalog } from "@/lib/content/catalog/catalog";
import type { Problem } from "@/lib/content/config/yaml/read-yaml";
import { CardOddsTable } from "./card-odds-table";
import { FinishTimes } from "./finish-times";
import { RecyclingYields, ShopMargins } from "./recycling";
import { Verdict } from "./verdict";
import type { Versions } from "./versions";

const Figures = memo(function Figures(versions: Versions) {
  return (
    <>
      <FinishTimes {...versions} />
      <div className="grid grid-cols-1 gap-8 @4xl:grid-cols-2">
        <RecyclingYields {...versions} />
        <ShopMargins {...versions} />
      </div>
      <CardOddsTable {...versions} />
    </>
  );
});

export function BalancePanel(props: { draft: Catalog; live: Catalog; problems: Problem[] }) {
  const t = useTranslations("balance");
  const draft = useDeferredValue(props.draft);
  if (draft.cards.size === 0 || draft.groups.size === 0)
    return <EmptyState title={t("empty.title")} lead={t("empty.lead")} />;
  return (
    <div className="@container grid grid-cols-1 gap-8">
      <Verdict problems={props.problems} />
      <Figures draft={draft} live={props.live} />
    </div>
  );
}
