import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import { SiteLinks } from "@/components/branding/site-links";
import { leadsTo, type NavItem } from "@/components/shell/nav-row";
import { Link } from "@/components/ui/link";
import type { SiteLink } from "@/lib/content/catalog/schema/branding";
import { MoreLinks } from "./more-links";

/** How many places the bar has on a phone and on a desktop. "More" takes one if it is needed. */
const PLACES = { narrow: 5, wide: 8 };

/**
 * One navigation serves both widths: app/styles/frame.css hides what belongs to the other. The
 * links that do not fit are in a menu, so any number of modules can add theirs. The owner's
 * links are always in that menu, since their labels can be long.
 */
export function MainLinks({ items, siteLinks }: { items: NavItem[]; siteLinks?: SiteLink[] }) {
  const t = useTranslations("shell");
  const pathname = usePathname();
  const needsMenu = (places: number) => items.length > places || siteLinks !== undefined;
  const shownIn = (places: number) => (needsMenu(places) ? places - 1 : places);
  const [narrow, wide] = [shownIn(PLACES.narrow), shownIn(PLACES.wide)];
  const link = (item: NavItem, className: string | false) => (
    <Link
      key={item.href}
      href={item.href}
      className={className || undefined}
      aria-current={leadsTo(item, pathname) ? "page" : undefined}
    >
      {item.label}
    </Link>
  );
  return (
    <nav aria-label={t("navigation")} className="main-links">
      {items.slice(0, wide).map((item, index) => link(item, index >= narrow && "wide-only"))}
      {needsMenu(PLACES.narrow) && (
        <MoreLinks
          label={t("more")}
          className={needsMenu(PLACES.wide) ? undefined : "narrow-only"}
          isCurrent={items.slice(wide).some((item) => leadsTo(item, pathname))}
          links={() => (
            <>
              {items
                .slice(narrow)
                .map((item, index) => link(item, narrow + index < wide && "narrow-only"))}
              {siteLinks && <SiteLinks links={siteLinks} />}
            </>
          )}
        />
      )}
    </nav>
  );
}
