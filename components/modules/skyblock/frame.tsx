import type { ReactNode } from "react";
import { pageContext } from "@/module-kit/pages";
import { Link } from "@/module-kit/ui";

const TABS = [
  ["island", "/skyblock"],
  ["quests", "/skyblock/quests"],
  ["wallet", "/skyblock/wallet"],
  ["season", "/skyblock/season"],
  ["rankings", "/skyblock/rankings"],
  ["map", "/skyblock/map"],
  ["factions", "/skyblock/factions"],
] as const;

interface Props {
  /** The tab to mark. A page that belongs to none leaves it out. */
  current?: (typeof TABS)[number][0];
  /** True if the page has an `h1` of its own, such as an island's name. */
  hasOwnTitle?: boolean;
  children: ReactNode;
}

/** The heading and the tabs that all of SkyBlock's pages share. */
export async function SkyFrame({ current, hasOwnTitle, children }: Props) {
  const { t } = await pageContext();
  const Title = hasOwnTitle ? "p" : "h1";
  return (
    <>
      <header className="flex flex-wrap items-center gap-x-6 gap-y-2">
        <Title className="text-2xl font-display sm:text-4xl">{t("skyblock.module.name")}</Title>
        <nav aria-label={t("shell.sections")} className="segmented sky-tabs">
          {TABS.map(([tab, href]) => (
            <Link key={tab} href={href} aria-current={tab === current ? "page" : undefined}>
              {t(`skyblock.pages.tabs.${tab}`)}
            </Link>
          ))}
        </nav>
      </header>
      {children}
    </>
  );
}
