"use client";

import type { Locale } from "next-intl";
import type { ComponentProps, ReactNode } from "react";
import { TitlesProvider } from "@/components/players/title-tag";
import { LiveUpdates } from "@/components/shell/live-updates";
import { SiteTimeZone } from "@/components/shell/site-time";
import { MessagesProvider } from "@/components/ui/messages-provider";
import { Toaster } from "@/components/ui/toast";
import { FollowLinks } from "./follow-links";
import { RefreshAtMidnight } from "./refresh-at-midnight";

interface Props {
  locale: Locale;
  titles: ComponentProps<typeof TitlesProvider>["names"];
  player: string | undefined;
  timeZone: string;
  midnightInMs: number;
  children: ReactNode;
}

/**
 * What runs in the browser on every page. Gathered here because Next.js would load a component
 * that pages use too from one of those pages' scripts, and the rest of that page with it.
 */
export function ClientFrame({ locale, titles, player, timeZone, midnightInMs, children }: Props) {
  return (
    <MessagesProvider locale={locale}>
      <SiteTimeZone value={timeZone}>
        <TitlesProvider names={titles}>{children}</TitlesProvider>
      </SiteTimeZone>
      <Toaster />
      <FollowLinks />
      <LiveUpdates player={player} />
      <RefreshAtMidnight inMs={midnightInMs} />
    </MessagesProvider>
  );
}
