import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import { leadsTo, type NavItem } from "@/components/shell/nav-row";
import { Link } from "@/components/ui/link";
import { MoreLinks } from "./more-links";

/** How many places the bar has on a phone and on a desktop. "More" takes one if it is needed. */
const PLACES = { narrow: 5, wide: 8 };

const shownIn = (places: number, count: number) => (count <= places ? count : places - 1);

/**
 * One navigation serves both widths: app/styles/frame.css hides what belongs to the other. The
 * links that do not fit are in a menu, so any number of modules can add theirs.
 */
export function MainLinks({ items }: { items: NavItem[] }) {
  const t = useTranslations("shell");
  const pathname = usePathname();
  const narrow = shownIn(PLACES.narrow, items.length);
  const wide = shownIn(PLACES.wide, items.length);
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
      {narrow < items.length && (
        <MoreLinks
          label={t("more")}
          className={wide === items.length ? "narrow-only" : undefined}
          isCurrent={items.slice(wide).some((item) => leadsTo(item, pathname))}
          links={() =>
            items
              .slice(narrow)
              .map((item, index) => link(item, narrow + index < wide && "narrow-only"))
          }
        />
      )}
    </nav>
  );
}
