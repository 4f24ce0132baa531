"use client";

import { CircleUser } from "lucide-react";
import { useTranslations } from "next-intl";
import { SiteName, type SiteNameProps } from "@/components/branding/site-name";
import { Avatar } from "@/components/players/avatar";
import { profilePath } from "@/components/players/paths";
import type { NavItem } from "@/components/shell/nav-row";
import { Link } from "@/components/ui/link";
import type { Personal } from "@/components/ui/personal";
import { usePersonal } from "@/components/ui/use-personal";
import type { SiteLink } from "@/lib/content/catalog/schema/branding";
import type { Role } from "@/lib/platform/base/actor";
import { MainLinks } from "./main-links";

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

interface Props extends SiteNameProps {
  links?: SiteLink[];
  account: (Named & { role: Role }) | null;
  isPlayer: boolean;
  player: Personal<HeaderPlayer | null>;
  isMirror: boolean;
  moduleLinks: NavItem[];
}

function sectionsFor(
  { isPlayer, account, isMirror, moduleLinks }: Props,
  player: HeaderPlayer | null | undefined,
  t: ReturnType<typeof useTranslations<"shell">>,
): NavItem[] {
  const role = account?.role;
  const plays = isPlayer && !isMirror;
  const mine = player ? [profilePath(player)] : [];
  const items = [
    isPlayer
      ? { href: "/binder", label: t("binder"), within: mine }
      : { href: "/", label: t("start") },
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
  return items.filter((item) => typeof item === "object");
}

export function SiteHeader(props: Props) {
  const { isPlayer } = props;
  const player = usePersonal(props.player);
  const signedIn = props.account ?? player;
  const unread = player?.unread ?? 0;
  const t = useTranslations("shell");
  return (
    <header className="site-header">
      <div>
        <SiteName {...props} />
        <MainLinks items={sectionsFor(props, player, t)} siteLinks={props.links} />
        {isPlayer && (
          <Link
            href="/inbox"
            aria-label={player?.inboxLabel ?? t("inbox", { count: 0 })}
            className="button button-icon with-icon relative"
          >
            {unread > 0 && (
              <span className="badge absolute -top-1 -right-1.5 rounded-full bg-accent-fill py-0 text-on-accent">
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
            className="button shrink-0 px-1.75 xl:px-2.5"
          >
            {player ? <Avatar uuid={player.uuid} /> : <CircleUser size={24} />}
            <span className="max-w-28 truncate empty:w-16 max-xl:hidden">{signedIn?.name}</span>
          </Link>
        ) : (
          <Link href="/login" className="button button-primary shrink-0">
            {t("signIn")}
          </Link>
        )}
      </div>
    </header>
  );
}
