import { useSearchParams } from "next/navigation";
import { useTranslations } from "next-intl";
import { collectionPath } from "@/components/players/paths";
import { Link } from "@/components/ui/link";
import type { Styled } from "@/components/ui/markup";
import { withQuery } from "@/components/ui/query";
import { ScrollRow } from "@/components/ui/scroll-row";
import { showing } from "@/components/ui/styled-text";

interface Props {
  groups: { id: string; name: Styled }[];
  current: string;
  handle: string;
}

export function CollectionTabs({ groups, current, handle }: Props) {
  const t = useTranslations("binder");
  // Changing collection keeps the edition, the layout and the filters, but not the position.
  const kept = withQuery(useSearchParams(), { at: null, page: null, card: null });
  return (
    <ScrollRow aria-label={t("collections")} className="collection-tabs">
      {groups.map(({ id, name }) => (
        <Link
          key={id}
          href={collectionPath({ handle }, id) + (kept === "?" ? "" : kept)}
          aria-current={id === current ? "page" : undefined}
          {...showing(name)}
        />
      ))}
    </ScrollRow>
  );
}
