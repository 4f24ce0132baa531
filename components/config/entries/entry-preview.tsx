import { useTranslations } from "next-intl";
import { RarityLabel } from "@/components/cards/rarity-label";
import { styled, styledLines } from "@/components/ui/markup";
import { StyledText } from "@/components/ui/styled-text";
import type { Catalog } from "@/lib/content/catalog/catalog";
import { itemsIn, textIn } from "@/lib/content/config/edit/data";
import { readAt } from "@/lib/content/config/edit/places";
import type { EntryKind } from "@/lib/content/config/renames";
import { backAddress } from "@/lib/core/art/addresses";
import { previewAddress } from "@/lib/core/art/preview-address";
import type { Asset } from "@/lib/platform/base/asset";
import { useEditor } from "../draft/editor-context";
import { entryName } from "../fields/choices";

export const isPictured = (kind: EntryKind): kind is "groups" | "cards" | "boosters" =>
  kind !== "objectives" && kind !== "titles";

/** An event collection has no pack, and is shown by its first card. */
function assetOf(catalog: Catalog, kind: EntryKind, id: string): Asset {
  if (kind !== "groups") return kind === "cards" ? `card:${id}` : `booster:${id}`;
  const group = catalog.groups.get(id);
  return group?.pack?.asset ?? `card:${group?.cards[0]?.id}`;
}

interface Props {
  kind: EntryKind;
  id: string;
}

export function EntryArt({
  kind,
  id,
  isHolo,
  className,
}: Props & { isHolo?: boolean; className: string }) {
  const { catalog } = useEditor();
  const address = catalog
    ? previewAddress(catalog, isHolo ? `holo:${id}` : assetOf(catalog, kind, id))
    : backAddress(null);
  return (
    isPictured(kind) && (
      <img src={address} alt="" loading="lazy" className={`card-art ${className}`} />
    )
  );
}

/** The entry as players will see it. */
export function EntryPreview({ kind, id }: Props & { kind: "groups" | "cards" | "boosters" }) {
  const t = useTranslations("editor");
  const { files, catalog } = useEditor();
  const card = kind === "cards" ? catalog?.cards.get(id) : undefined;
  const description = itemsIn(readAt(files, [kind, id, "description"])).map(textIn);
  return (
    <figure
      aria-label={t("preview")}
      className="leather flex flex-wrap items-center justify-center gap-x-5 gap-y-3 p-5 text-center"
    >
      <div className="flex items-end gap-2">
        <EntryArt kind={kind} id={id} className="[--zoom:3]" />
        {card && <EntryArt kind={kind} id={id} isHolo className="[--zoom:1]" />}
      </div>
      <figcaption className="grid min-w-0 grow basis-40 justify-items-center gap-1 text-sm wrap-anywhere">
        <span className="text-xl leading-tight font-display">
          <StyledText text={styled(entryName(files, kind, id))} />
        </span>
        {card && <RarityLabel rarity={card.rarity} />}
        <span className="whitespace-pre-line">
          <StyledText text={styledLines(description)} />
        </span>
      </figcaption>
    </figure>
  );
}
