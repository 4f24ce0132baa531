import { pageContext } from "@/components/shell/page-context";
import { CommandButton } from "@/components/ui/command-form";
import type { SentAnnouncement } from "@/lib/admin/outreach/announcements";
import { isToldInGame, showsBanner } from "@/lib/core/announcements/current";
import { versionsFor, type Channel } from "@/lib/core/announcements/wording";
import { STALE_MS } from "@/lib/core/news/announce";
import { isDiscordFailing } from "@/lib/core/news/discord/webhook";
import { addMs } from "@/lib/platform/base/time";
import { currentSite } from "@/lib/platform/site/site";
import { takeDown } from "./actions";
import { CHANNEL_ICONS } from "./channel-icons";

const TONES = { good: "text-good", waiting: "text-ink", over: "text-muted", bad: "text-bad" };

type Arrival = [tone: keyof typeof TONES, text: string];

export const awaitsDiscord = ({ announceAt, createdAt }: SentAnnouncement, now: Date): boolean =>
  announceAt !== null && createdAt > addMs(now, -STALE_MS);

interface RowProps {
  sent: SentAnnouncement;
  /** Whether posts to Discord are failing. */
  isFailing: boolean;
}

async function arrivalsOf({ sent, isFailing }: RowProps): Promise<Record<Channel, Arrival>> {
  const { t, now, when, format } = await pageContext();
  const { bannerUntil, told, postedAt } = sent;
  const date = bannerUntil ? when(bannerUntil) : "";
  const servers = format.list(told.map((one) => t("announcements.arrival.server", one)));
  function discord(): Arrival {
    if (postedAt) return ["good", t("announcements.arrival.posted")];
    if (!awaitsDiscord(sent, now)) return ["bad", t("announcements.arrival.notPosted")];
    if (isFailing) return ["bad", t("announcements.arrival.retrying")];
    return ["waiting", t("announcements.arrival.posting")];
  }
  function game(): Arrival {
    if (told.length > 0) return ["good", t("announcements.arrival.told", { servers })];
    if (isToldInGame(sent, now)) return ["waiting", t("announcements.arrival.telling")];
    return ["over", t("announcements.arrival.nobody")];
  }
  return {
    banner: showsBanner(sent, now)
      ? ["good", t(`announcements.arrival.${bannerUntil ? "upUntil" : "up"}`, { date })]
      : ["over", t("announcements.arrival.ended", { date })],
    inbox: ["good", t("announcements.arrival.inbox")],
    game: game(),
    discord: discord(),
  };
}

async function SentRow(props: RowProps) {
  const { sent } = props;
  const [{ t, now, when, locale }, arrivals] = await Promise.all([
    pageContext(),
    arrivalsOf(props),
  ]);
  const { id, texts, link, channels, by, createdAt } = sent;
  const [text, other] = versionsFor(texts, locale);
  return (
    <li className="items-start!">
      <div className="grid min-w-0 flex-1 basis-72 gap-0.5 wrap-anywhere">
        <p className="font-bold">{text}</p>
        {other && <p className="text-muted">{other}</p>}
        <p className="text-xs text-muted">
          {[when(createdAt), by, link].filter(Boolean).join(" · ")}
        </p>
      </div>
      <ul className="grid w-full gap-1 md:w-96">
        {channels.map((channel) => {
          const [Icon, [tone, arrival]] = [CHANNEL_ICONS[channel], arrivals[channel]];
          return (
            <li key={channel} className="flex gap-2">
              <Icon size={16} className="mt-0.5 shrink-0 text-muted" aria-hidden />
              <span className="w-24 shrink-0 font-bold">
                {t(`announcements.channels.${channel}`)}
              </span>
              <span className={`min-w-0 wrap-anywhere ${TONES[tone]}`}>{arrival}</span>
            </li>
          );
        })}
      </ul>
      <div className="empty:max-lg:hidden lg:w-48 lg:text-right">
        {showsBanner(sent, now) && (
          <CommandButton
            action={takeDown}
            input={{ id }}
            done={t("announcements.takenDown")}
            className="button-danger"
          >
            {t("announcements.takeDown")}
          </CommandButton>
        )}
      </div>
    </li>
  );
}

export async function SentList({ rows }: { rows: readonly SentAnnouncement[] }) {
  const [{ t }, isFailing] = await Promise.all([pageContext(), isDiscordFailing(currentSite())]);
  return (
    <ul className="rows">
      {rows.length === 0 && <li className="text-muted">{t("announcements.none")}</li>}
      {rows.map((sent) => (
        <SentRow key={sent.id} sent={sent} isFailing={isFailing} />
      ))}
    </ul>
  );
}
