"use client";

import { Bell, CircleUser } from "lucide-react";
import { useTranslations } from "next-intl";
import { Avatar } from "@/components/players/avatar";
import { profilePath } from "@/components/players/paths";
import { NavRow, type NavItem } from "@/components/shell/nav-row";
import { Link } from "@/components/ui/link";
import type { Personal } from "@/components/ui/personal";
import { usePersonal } from "@/components/ui/use-personal";
import { ICON_ADDRESSES } from "@/lib/core/art/addresses";
import type { Role } from "@/lib/platform/base/actor";

const MAX_UNREAD_SHOWN = 99;

/** Labels that contain values are formatted on the server, which caches its compiled messages. */
interface Named {
  name: string;
  label: string;
}

export interface HeaderPlayer extends Named {
  uuid: string;
  handle: string;
  unread: number;
  inboxLabel: string;
}

interface Props {
  siteName: string;
  account: (Named & { role: Role }) | null;
  isPlayer: boolean;
  player: Personal<HeaderPlayer | null>;
  isMirror: boolean;
  moduleLinks: NavItem[];
}

function MainLinks({ isPlayer, account, isMirror, moduleLinks, ...props }: Props) {
  const t = useTranslations("shell");
  const player = usePersonal(props.player);
  const role = account?.role;
  const plays = isPlayer && !isMirror;
  const mine = player ? [profilePath(player)] : [];
  const items = [
    isPlayer && { href: "/binder", label: t("binder"), within: mine },
    plays && { href: "/vault", label: t("vault") },
    !isMirror && { href: "/market", label: t("market") },
    plays && { href: "/trades", label: t("trades") },
    plays && { href: "/shop", label: t("shop") },
    plays && { href: "/objectives", label: t("objectives"), within: ["/titles"] },
    { href: "/leaderboards", label: t("leaderboards"), within: ["/players"], except: mine },
    ...moduleLinks,
    role && { href: "/staff/trades", label: t("staff"), within: ["/staff"] },
    role === "admin" && { href: "/admin", label: t("admin") },
  ];
  return (
    <NavRow
      aria-label={t("navigation")}
      className="main-links"
      items={items.filter((item) => typeof item === "object")}
    />
  );
}

export function SiteHeader(props: Props) {
  const { siteName, isPlayer } = props;
  const player = usePersonal(props.player);
  const signedIn = props.account ?? player;
  const unread = player?.unread ?? 0;
  const t = useTranslations("shell");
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
        <MainLinks {...props} />
        {isPlayer && (
          <Link
            href="/inbox"
            aria-label={player?.inboxLabel ?? t("inbox", { count: 0 })}
            className="button button-icon relative -mr-2"
          >
            <Bell size={18} />
            {unread > 0 && (
              <span className="badge absolute -top-1.5 -right-1.5 rounded-full bg-gold py-0 text-night">
                {unread > MAX_UNREAD_SHOWN ? `${MAX_UNREAD_SHOWN}+` : unread}
              </span>
            )}
          </Link>
        )}
        {isPlayer || signedIn ? (
          <Link
            key="account"
            href="/account"
            aria-label={signedIn?.label ?? t("myAccount")}
            className="button px-2.5"
          >
            {player ? <Avatar uuid={player.uuid} /> : <CircleUser size={24} />}
            <span className="max-w-28 truncate empty:w-16 max-sm:hidden">{signedIn?.name}</span>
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
