import { Bell, CircleUser } from "lucide-react";
import { useTranslations } from "next-intl";
import { Avatar } from "@/components/players/avatar";
import { profilePath } from "@/components/players/paths";
import { Link } from "@/components/ui/link";
import { ScrollRow } from "@/components/ui/scroll-row";
import { ICON_ADDRESSES } from "@/lib/art/addresses";
import type { Viewer } from "@/lib/auth/sessions";
import { MAX_UNREAD_COUNTED } from "@/lib/inbox/inbox";
import { useModuleLinks } from "./module-links";
import { NavLink } from "./nav-link";

export function SiteHeader({
  siteName,
  viewer,
  unread,
  isMirror,
}: {
  siteName: string;
  viewer: Viewer | null;
  unread: number;
  isMirror: boolean;
}) {
  const t = useTranslations("shell");
  const { player, account } = viewer ?? {};
  const name = account?.name ?? player?.name;
  const plays = player && !isMirror;
  const mine = player ? [profilePath(player)] : [];
  return (
    <header className="border-b border-seam/60 bg-black/25">
      <div className="mx-auto flex max-w-6xl flex-wrap items-center gap-x-4 px-4 pt-2 lg:py-1.5">
        <Link
          href="/"
          className="flex min-w-0 flex-1 items-center gap-2 font-display text-2xl text-gold lg:flex-none"
        >
          <img
            src={ICON_ADDRESSES.logo}
            alt=""
            width={32}
            height={32}
            className="[image-rendering:pixelated]"
          />
          <span className="truncate">{siteName}</span>
        </Link>
        <ScrollRow
          aria-label={t("navigation")}
          className="-mx-2.5 max-lg:order-last max-lg:basis-[calc(100%+1.25rem)] lg:mx-0 lg:flex-1"
        >
          {player && (
            <NavLink href="/binder" within={mine}>
              {t("binder")}
            </NavLink>
          )}
          {plays && <NavLink href="/vault">{t("vault")}</NavLink>}
          {!isMirror && <NavLink href="/market">{t("market")}</NavLink>}
          {plays && <NavLink href="/trades">{t("trades")}</NavLink>}
          {plays && <NavLink href="/shop">{t("shop")}</NavLink>}
          {plays && (
            <NavLink href="/objectives" within={["/titles"]}>
              {t("objectives")}
            </NavLink>
          )}
          <NavLink href="/leaderboards" within={["/players"]} except={mine}>
            {t("leaderboards")}
          </NavLink>
          {useModuleLinks("sitePage").map(([href, text]) => (
            <NavLink key={href} href={href}>
              {text}
            </NavLink>
          ))}
          {account && (
            <NavLink href="/staff/trades" within={["/staff"]}>
              {t("staff")}
            </NavLink>
          )}
          {account?.role === "admin" && <NavLink href="/admin">{t("admin")}</NavLink>}
        </ScrollRow>
        {player && (
          <Link
            href="/inbox"
            aria-label={t("inbox", { count: unread })}
            className="button button-icon relative -mr-2"
          >
            <Bell size={18} />
            {unread > 0 && (
              <span className="badge absolute -top-1.5 -right-1.5 rounded-full bg-gold py-0 text-night">
                {unread < MAX_UNREAD_COUNTED ? unread : "99+"}
              </span>
            )}
          </Link>
        )}
        {name ? (
          <Link
            key="account"
            href="/account"
            aria-label={t("account", { name })}
            className="button px-2.5"
          >
            {player ? <Avatar uuid={player.uuid} /> : <CircleUser size={22} />}
            <span className="max-w-28 truncate max-sm:hidden">{name}</span>
          </Link>
        ) : (
          <Link href="/login" className="button button-primary">
            {t("signIn")}
          </Link>
        )}
      </div>
    </header>
  );
}
