import { CATEGORY_EMBLEMS, categoryName, ITEM_CATEGORIES } from "@/module-kit/items";
import { QueryLink, ScrollRow } from "@/module-kit/market";
import { pageContext } from "@/module-kit/pages";
import { itemAddress } from "@/module-kit/shared";

/** A column beside the offers, or a row that scrolls above them on a narrow screen. */
export async function Categories({ current }: { current: string | undefined }) {
  const { t, locale } = await pageContext();
  const choices = [
    { id: undefined, name: t("goods.pages.everything"), emblem: "grass_block" },
    ...ITEM_CATEGORIES.map((id) => ({
      id,
      name: categoryName(id, locale),
      emblem: CATEGORY_EMBLEMS[id],
    })),
  ];
  return (
    <ScrollRow
      aria-label={t("goods.pages.categories")}
      position={current ?? ""}
      className="goods-categories"
    >
      {choices.map(({ id, name, emblem }) => (
        <QueryLink
          key={name}
          set={{ category: id ?? null, after: null, page: null }}
          aria-current={id === current || undefined}
        >
          <img src={itemAddress(emblem)} alt="" />
          {name}
        </QueryLink>
      ))}
    </ScrollRow>
  );
}
