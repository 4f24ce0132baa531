import { EmptyShelf } from "@/components/modules/goods/empty-shelf";
import { ClearFilters } from "@/components/modules/goods/market/clear-filters";
import { OrderDialog } from "@/components/modules/goods/market/deal-dialogs";
import { Shelves } from "@/components/modules/goods/market/shelves";
import { findBanned } from "@/lib/modules/goods/bans";
import { DEFAULT_GROUP } from "@/lib/modules/goods/limits";
import { nearestMaterials, searchMaterials } from "@/lib/modules/goods/market/find-materials";
import { groupsInUse, materialAsset } from "@/lib/modules/goods/market/materials";
import { goodsQuery } from "@/lib/modules/goods/market/search";
import { goodsSettings } from "@/lib/modules/goods/settings";
import { itemDetail } from "@/module-kit/items";
import { itemPath, Pager, QueryLink } from "@/module-kit/market";
import {
  lenientQuery,
  moduleOrNotFound,
  pageContext,
  paginate,
  visitorOrSignIn,
  type SearchParams,
} from "@/module-kit/pages";
import { itemAddress } from "@/module-kit/shared";
import { DidYouMean, Link, Section } from "@/module-kit/ui";

const MATERIALS_PER_PAGE = 40;

const querySchema = goodsQuery.pick({ q: true, category: true, group: true });

export default async function NewOrderPage({ searchParams }: { searchParams: SearchParams }) {
  moduleOrNotFound("goods");
  const player = (await visitorOrSignIn())?.player?.uuid;
  const given = await searchParams;
  const query = lenientQuery(querySchema, given);
  const { db, t, locale } = await pageContext();
  const settings = await goodsSettings(db);
  const groups = await groupsInUse(db);
  const group = groups.find((one) => one === query.group) ?? groups[0] ?? DEFAULT_GROUP;
  const materials = searchMaterials(query, locale).filter(({ id }) => !findBanned(settings, [id]));
  const { page, pages, ...found } = paginate(materials, MATERIALS_PER_PAGE, given.page);
  const shown = await Promise.all(
    found.shown.map(async (one) => ({ ...one, asset: await materialAsset(one.id, group) })),
  );
  const chosen = shown.find(({ asset }) => asset === given.item);
  return (
    <Shelves query={query} isPlain>
      <Section title={t("goods.pages.pickTitle")} lead={t("goods.pages.pickLead")}>
        {shown.length === 0 && (
          <EmptyShelf title={t("common.noMatch")}>
            <DidYouMean names={nearestMaterials(query.q ?? "", locale)} />
            <ClearFilters query={query} />
          </EmptyShelf>
        )}
        <ul className="goods-materials">
          {shown.map(({ id, name, asset }) => {
            const face = (
              <>
                <img src={itemAddress(id)} alt="" loading="lazy" />
                <span>
                  {name} <small>{itemDetail(id, locale)}</small>
                </span>
              </>
            );
            return (
              <li key={id}>
                {player ? (
                  <QueryLink replace set={{ item: asset }}>
                    {face}
                  </QueryLink>
                ) : (
                  <Link href={itemPath(asset)}>{face}</Link>
                )}
              </li>
            );
          })}
        </ul>
      </Section>
      {pages > 1 && <Pager page={page} pages={pages} />}
      {player && chosen && <OrderDialog asset={chosen.asset} player={player} />}
    </Shelves>
  );
}
