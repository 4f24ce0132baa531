import { StackChip } from "@/components/cards/stack-chip";
import { maskedViewer } from "@/components/market/masked-view";
import { itemPath } from "@/components/players/paths";
import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { Section } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { paginate, type SearchParams } from "@/components/ui/search-params";
import type { Asset } from "@/lib/platform/base/asset";

const CARDS_PER_PAGE = 60;

interface Props {
  assets: Asset[];
  searchParams: SearchParams;
}

/** The missing cards that nobody sells. They are masked wherever the player's binder hides them. */
export async function Unavailable({ assets, searchParams }: Props) {
  if (assets.length === 0) return null;
  const [{ t }, { view }] = await Promise.all([pageContext(), maskedViewer()]);
  const { page, pages, shown } = paginate(assets, CARDS_PER_PAGE, (await searchParams).page);
  return (
    <Section title={t("sets.unavailable")} lead={t("sets.unavailableHint")}>
      <ul className="plan-lines">
        {shown.map(view).map((item) => (
          <li key={item.asset}>
            <Link href={itemPath(item.asset)}>
              <StackChip item={item} amount={1} />
              <span className="link text-sm">{t("sets.wishOrOrder")}</span>
            </Link>
          </li>
        ))}
      </ul>
      {pages > 1 && <Pager page={page} pages={pages} />}
    </Section>
  );
}
