"use client";

import { useTranslations } from "next-intl";
import { collectionPath } from "@/components/players/paths";
import { Link } from "@/components/ui/link";
import type { Styled } from "@/components/ui/markup";
import { unpack, type Packed } from "@/components/ui/packed";
import { ScrollRow } from "@/components/ui/scroll-row";
import { showing } from "@/components/ui/styled-text";

interface Props {
  groups: Packed<{ id: string; name: Styled }[]>;
  current: string;
  handle: string;
  holo: boolean;
}

export function CollectionTabs({ groups, current, handle, holo }: Props) {
  const t = useTranslations("binder");
  return (
    <ScrollRow aria-label={t("collections")} className="collection-tabs">
      {unpack(groups).map(({ id, name }) => (
        <Link
          key={id}
          href={collectionPath({ handle }, id) + (holo ? "?holo=1" : "")}
          aria-current={id === current ? "page" : undefined}
          {...showing(name)}
        />
      ))}
    </ScrollRow>
  );
}
