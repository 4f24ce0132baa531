import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { MessageLines } from "@/components/inbox/message-lines";
import {
  absoluteLink,
  textIn,
  versionsFor,
  type Channel,
  type Texts,
} from "@/lib/core/announcements/wording";
import { ANNOUNCEMENT_COLOR } from "@/lib/core/news/discord/colors";
import { LOCALES, type Locale } from "@/lib/platform/i18n/locales";
import { BANNER_CROSS, BANNER_GROUND, BannerBar } from "./banner-bar";
import { EmbedPreview } from "./embed-preview";

/** What the previews need to know of the site. */
export interface Surroundings {
  main: Locale;
  siteName: string;
  siteUrl: string;
  chatPrefix: string;
}

interface Props extends Surroundings {
  texts: Texts;
  link: string | undefined;
  channels: readonly Channel[];
}

export function Previews({ texts, link, channels, main, siteName, siteUrl, chatPrefix }: Props) {
  const t = useTranslations("announcements");
  const [reader, setReader] = useState(main);
  const versions = versionsFor(texts, main);
  const text = textIn(texts, reader) || t("sample");
  const more = link && <span className="whitespace-nowrap underline">{t("more")}</span>;
  const previews: Record<Channel, ReactNode> = {
    banner: (
      <div className={`rounded-t-lg ${BANNER_GROUND}`}>
        <BannerBar text={text} link={more}>
          <span className={BANNER_CROSS} aria-hidden>
            ×
          </span>
        </BannerBar>
      </div>
    ),
    inbox: (
      <div className="panel border-l-4 border-l-accent px-4 py-2.5">
        <MessageLines kind="announcement" heading={t("label")} text={text} isUnread>
          {more}
        </MessageLines>
      </div>
    ),
    // These are the game's own colours, whatever the site's theme.
    game: (
      <p className="rounded-md bg-[#1b1b1b] px-3 py-2 font-mono text-sm wrap-anywhere text-[#ffff55]">
        <span className="text-[#ffaa00]">{chatPrefix}</span> {text.replaceAll("§", "")}{" "}
        {link && <u className="text-[#55ffff]">{absoluteLink(siteUrl, link)}</u>}
      </p>
    ),
    discord: (
      <EmbedPreview
        title={siteName}
        paragraphs={versions.length > 0 ? versions : [text]}
        color={ANNOUNCEMENT_COLOR}
      />
    ),
  };
  return (
    <section aria-labelledby="previews" className="grid min-w-0 grid-cols-1 content-start gap-4">
      <div className="flex min-h-10 items-center justify-between gap-3">
        <h2 id="previews" className="font-sans text-lg font-extrabold">
          {t("preview")}
        </h2>
        {versions.length > 1 && (
          <div className="segmented">
            {LOCALES.map((locale) => (
              <button
                key={locale}
                type="button"
                aria-current={locale === reader || undefined}
                className="cursor-pointer"
                onClick={() => setReader(locale)}
              >
                {t(`languages.${locale}`)}
              </button>
            ))}
          </div>
        )}
      </div>
      {channels.map((channel) => (
        <figure key={channel} className="grid grid-cols-1 gap-1.5">
          <figcaption className="text-xs font-bold text-muted">
            {t(`channels.${channel}`)}
          </figcaption>
          {previews[channel]}
        </figure>
      ))}
    </section>
  );
}
