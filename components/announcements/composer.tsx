"use client";

import { useFormatter, useTranslations } from "next-intl";
import { use, useState } from "react";
import { SiteTimeZone } from "@/components/shell/site-time";
import { CommandForm } from "@/components/ui/command-form";
import { TitledDialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/fields";
import {
  CHANNELS,
  MAX_LINK_LENGTH,
  readLink,
  textIn,
  type Channel,
  type Texts,
} from "@/lib/core/announcements/wording";
import { announce } from "./actions";
import { ChannelChoice } from "./channel-choice";
import { MessageFields, tidyTexts } from "./message-fields";
import { Previews, type Surroundings } from "./previews";

interface Props extends Surroundings {
  hasDiscord: boolean;
  /** The text of the banner that is up, which a new one replaces. */
  shownBanner: string | undefined;
}

const BLANK = { texts: {} as Texts, link: "", until: "" };

export function Composer({ hasDiscord, shownBanner, ...site }: Props) {
  const [t, format] = [useTranslations("announcements"), useFormatter()];
  const timeZone = use(SiteTimeZone);
  const [draft, setDraft] = useState(BLANK);
  const [wanted, setWanted] = useState<readonly Channel[]>(CHANNELS);
  const [isConfirming, setConfirming] = useState(false);
  const channels = wanted.filter((channel) => channel !== "discord" || hasDiscord);
  const isBanner = channels.includes("banner");
  const [texts, link] = [tidyTexts(draft.texts), readLink(draft.link.trim())];
  const linkFault = draft.link.trim() && !link ? t("badLink") : "";
  const bannerUntil = (isBanner && draft.until) || undefined;

  function startAfresh() {
    setConfirming(false);
    setDraft(BLANK);
  }

  return (
    <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-2">
      <form
        className="panel grid grid-cols-1 gap-4 p-4 sm:p-5"
        onSubmit={(event) => {
          event.preventDefault();
          setConfirming(channels.length > 0);
        }}
      >
        <MessageFields
          main={site.main}
          texts={draft.texts}
          onChange={(typed) => setDraft({ ...draft, texts: typed })}
        />
        <Field
          ref={(input) => input?.setCustomValidity(linkFault)}
          label={t("link")}
          hint={linkFault ? <span className="text-bad">{linkFault}</span> : t("linkHint")}
          aria-invalid={linkFault !== ""}
          inputMode="url"
          autoComplete="off"
          spellCheck={false}
          maxLength={MAX_LINK_LENGTH}
          value={draft.link}
          onChange={(event) => setDraft({ ...draft, link: event.target.value })}
        />
        <ChannelChoice chosen={channels} hasDiscord={hasDiscord} onChange={setWanted} />
        {isBanner && (
          <Field
            type="datetime-local"
            label={t("until")}
            hint={t("untilHint", { timeZone })}
            max="9999-12-31T23:59"
            value={draft.until}
            onChange={(event) => setDraft({ ...draft, until: event.target.value })}
          />
        )}
        <button className="button button-primary" aria-disabled={channels.length === 0}>
          {t("review")}
        </button>
      </form>
      <Previews {...site} texts={texts} link={link} channels={channels} />
      {isConfirming && (
        <TitledDialog title={t("confirmTitle")} onClose={() => setConfirming(false)}>
          <CommandForm
            action={announce}
            input={{ texts, link, channels, bannerUntil }}
            submit={t("send")}
            done={t("sent")}
            onDone={startAfresh}
          >
            <q className="rounded-lg bg-night px-3 py-2.5 wrap-anywhere">
              {textIn(texts, site.main)}
            </q>
            <p className="text-sm">
              {t("goesTo", { places: format.list(channels.map((one) => t(`places.${one}`))) })}{" "}
              {channels.some((one) => one !== "banner") && t("noRecall")}
            </p>
            {isBanner && shownBanner && (
              <p className="text-sm wrap-anywhere text-muted">
                {t("replaces", { text: shownBanner })}
              </p>
            )}
          </CommandForm>
        </TitledDialog>
      )}
    </div>
  );
}
