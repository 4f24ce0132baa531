"use client";

import type { Locale } from "next-intl";
import type { ComponentProps, ReactNode } from "react";
import { NoticeWatcher } from "@/components/inbox/notice-watcher";
import { TitlesProvider } from "@/components/players/title-tag";
import { RewardWatcher } from "@/components/progression/reward-watcher";
import { LiveUpdates } from "@/components/shell/live-updates";
import { SiteTimeZone } from "@/components/shell/site-time";
import { MessagesProvider } from "@/components/ui/messages-provider";
import type { Personal } from "@/components/ui/personal";
import { Toaster } from "@/components/ui/toast";
import { usePersonal } from "@/components/ui/use-personal";
import { FollowLinks } from "./follow-links";
import { RefreshAtMidnight } from "./refresh-at-midnight";

interface Props {
  locale: Locale;
  titles: ComponentProps<typeof TitlesProvider>["names"];
  player: Personal<{ uuid: string; unread: number; hasNewRewards?: true } | null>;
  timeZone: string;
  clock: Personal<{ renderedAtMs: number; midnightInMs: number }>;
  children: ReactNode;
}

/**
 * The client components that run on every page. They are gathered in one file because of how
 * Next.js bundles. If the layout imported a component that a page also uses, Next.js could load it
 * from that page's script, along with the rest of that page.
 */
export function ClientFrame({ locale, titles, timeZone, children, ...props }: Props) {
  const player = usePersonal(props.player);
  const clock = usePersonal(props.clock);
  return (
    <MessagesProvider locale={locale}>
      <SiteTimeZone value={timeZone}>
        <TitlesProvider names={titles}>{children}</TitlesProvider>
      </SiteTimeZone>
      <Toaster />
      <FollowLinks />
      {clock && <LiveUpdates player={player?.uuid} renderedAtMs={clock.renderedAtMs} />}
      {clock && player && (
        <RewardWatcher
          key={player.uuid}
          hasNewRewards={player.hasNewRewards ?? false}
          renderedAtMs={clock.renderedAtMs}
        />
      )}
      {clock && player && (
        <NoticeWatcher unread={player.unread} renderedAtMs={clock.renderedAtMs} />
      )}
      {clock && <RefreshAtMidnight inMs={clock.midnightInMs} />}
    </MessagesProvider>
  );
}
