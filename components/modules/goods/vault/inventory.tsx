import { vaultRoom, type VaultGoods } from "@/lib/modules/goods/custody/vault";
import { wordsIn } from "@/lib/modules/goods/display/line";
import { materialName } from "@/lib/modules/goods/display/name";
import { wordMatcher } from "@/lib/modules/goods/market/find-materials";
import { nameOf, noteOf } from "@/lib/modules/goods/market/summary";
import { ITEM_CATEGORIES } from "@/module-kit/items";
import { FilterForm, Pager, QueryLink } from "@/module-kit/market";
import { pageContext, paginate, type SearchParams } from "@/module-kit/pages";
import { Link, SearchField } from "@/module-kit/ui";
import { EmptyShelf } from "../empty-shelf";
import { ClearFilters } from "../market/clear-filters";
import { Slot } from "../tooltip/slot";
import { TooltipText } from "../tooltip/tooltip-text";
import { ClaimAll } from "./claim-all";
import { Room } from "./room";

/** Rows have nine slots, or six on a phone, and this many fill whole rows of both. */
const WHOLE_ROWS = 18;
const SLOTS_PER_PAGE = 5 * WHOLE_ROWS;

const placeOf = ({ category }: VaultGoods) => ITEM_CATEGORIES.findIndex((one) => one === category);

interface Props {
  player: string;
  held: VaultGoods[];
  given: Awaited<SearchParams>;
}

/** One slot for each item, however many copies of it there are. */
export async function Inventory({ player, held, given }: Props) {
  const { db, t, locale } = await pageContext();
  const words = wordsIn(locale);
  const q = typeof given.q === "string" ? given.q : "";
  const matches = wordMatcher(q);
  const sortName = ({ look }: VaultGoods) => materialName(look, locale);
  const found = held
    .filter(({ searchText }) => matches(searchText))
    .sort((a, b) => placeOf(a) - placeOf(b) || sortName(a).localeCompare(sortName(b), locale));
  const { page, pages, shown } = paginate(found, SLOTS_PER_PAGE, given.page);
  const spare = Math.ceil(shown.length / WHOLE_ROWS) * WHOLE_ROWS - shown.length;
  return (
    <section aria-label={t("goods.pages.inventory")} className="grid grid-cols-1 gap-3">
      {held.length > 0 && (
        <div className="grid grid-cols-[minmax(0,1fr)_auto] gap-2 text-sm">
          <FilterForm>
            <SearchField label={t("goods.pages.search")} defaultValue={q} />
          </FilterForm>
          <ClaimAll found={found} isFiltered={found.length < held.length} />
        </div>
      )}
      <div className="leather @container grid gap-3 p-4 sm:p-6">
        {held.length === 0 && (
          <EmptyShelf title={t("goods.pages.vaultEmpty")} lead={t("goods.pages.vaultEmptyHint")}>
            <Link href="/market/goods" className="button relative">
              {t("goods.pages.browse")}
            </Link>
          </EmptyShelf>
        )}
        {held.length > 0 && found.length === 0 && (
          <EmptyShelf title={t("common.noMatch")}>
            <ClearFilters query={{ q }} />
          </EmptyShelf>
        )}
        <ul className="goods-inventory empty:hidden">
          {shown.map(({ asset, amount, look }) => (
            <li key={asset}>
              <QueryLink
                replace
                set={{ item: asset }}
                aria-label={`${amount} × ${nameOf(look, locale)}`}
              >
                <Slot look={look} count={amount} />
              </QueryLink>
              <div data-theme="dark" className="goods-tooltip">
                <TooltipText look={look} words={words} />
                {look.contents && <p>{noteOf(look, locale)}</p>}
              </div>
            </li>
          ))}
          {Array.from({ length: spare }, (_, index) => (
            <li key={index} aria-hidden />
          ))}
        </ul>
        <Room {...await vaultRoom(db, player)} hasItems={shown.length > 0} />
      </div>
      {pages > 1 && <Pager page={page} pages={pages} />}
    </section>
  );
}
