"use client";

import { ChevronLeft } from "lucide-react";
import { useLocale } from "next-intl";
import { useMemo, type ReactNode } from "react";
import { Link } from "@/components/ui/link";
import type { Styled } from "@/components/ui/markup";
import { MessagesProvider, type SomeMessages } from "@/components/ui/messages-provider";
import { deserialize, serialize, type Serialized } from "@/components/ui/serialized";
import { SoundSwitch } from "@/components/ui/sound-switch";
import { StyledText } from "@/components/ui/styled-text";
import type { PocketFilter } from "@/lib/core/binder/pockets";
import en from "@/lib/platform/i18n/messages/en/binder.json";
import fr from "@/lib/platform/i18n/messages/fr/binder.json";
import { BinderFilters } from "./binder-filters";
import { BinderPages } from "./binder-pages";
import type { BinderSource } from "./binder-source";
import { CollectionTabs } from "./collection-tabs";
import { FinishSetLink } from "./finish-set-link";
import type { PocketView } from "./pocket-view";
import { EditionSwitch, LayoutSwitch } from "./switches";

/** These are in the page's script, which browsers cache, so that no render has to send them. */
const MESSAGES = {
  en: serialize<SomeMessages>({ binder: en.binder }),
  fr: serialize<SomeMessages>({ binder: fr.binder }),
};

export interface CollectionView {
  id: string;
  name: Styled;
  description: Styled | null;
  handle: string;
  back: { href: string; label: string };
  groups: { id: string; name: Styled }[];
  /** How many of its cards were found, such as "12 / 35". */
  tally: string;
  isGilded: boolean;
  /** Set for the owner, while they have cards left to buy. */
  canFinish?: true;
  filter: PocketFilter;
  /** The batch of pockets that holds the one at `index`, among the `total` that match the filter. */
  batch: PocketView[];
  index: number;
  total: number;
  /** The pocket that the address names. Its details are never in the page, which may be cached. */
  linked: PocketView | null;
}

interface Props {
  source: BinderSource;
  view: Serialized<CollectionView>;
  goals: ReactNode;
  /** Shown instead of the pages if no pocket matches the filter. */
  noMatch: ReactNode;
}

/**
 * One collection of a binder. It is a single client component with its data in one string, because
 * the server pays for each element and each client component that it describes to the browser.
 */
export function OpenCollection({ source, view, goals, noMatch }: Props) {
  const locale = useLocale();
  const shown = useMemo(() => deserialize(view), [view]);
  const { id, name, description, handle, back, groups, tally, isGilded, ...rest } = shown;
  const { canFinish, filter, ...pages } = rest;
  return (
    <MessagesProvider locale={locale} more={MESSAGES[locale]}>
      <div className="relative grid grid-cols-1 gap-3 max-sm:-mt-1 sm:gap-5 lg:grid-cols-[1fr_40rem] lg:items-end">
        <header className="grid grid-cols-[auto_1fr_auto] items-center gap-x-1 sm:block">
          <Link
            href={back.href}
            className="-ml-2 inline-flex items-center text-sm font-bold text-muted hover:text-ink max-sm:size-10 max-sm:justify-center sm:-ml-1"
          >
            <ChevronLeft size={20} />
            <span className="max-sm:sr-only">{back.label}</span>
          </Link>
          {canFinish && (
            <FinishSetLink group={id} className="float-right mt-6 ml-3 max-sm:hidden" />
          )}
          <h1 className="text-2xl sm:text-4xl">
            <StyledText text={name} />
          </h1>
          <b aria-hidden className={`mr-12 tabular-nums sm:hidden ${isGilded ? "text-gold" : ""}`}>
            {tally}
          </b>
          {description && (
            <p className="col-span-full whitespace-pre-line text-muted max-sm:text-sm sm:mt-1">
              <StyledText text={description} />
            </p>
          )}
        </header>
        {/* On a phone, the cards come first and the milestones follow them. */}
        <div className="max-sm:order-last max-sm:mt-3">
          {goals}
          {canFinish && <FinishSetLink group={id} className="mt-2 w-full sm:hidden" />}
        </div>
        <div className="col-span-full flex flex-wrap justify-between gap-x-1 gap-y-2 sm:gap-x-2 max-sm:[&_.segmented>*]:px-2">
          <BinderFilters filter={filter} />
          <EditionSwitch holo={source.holo} />
          <LayoutSwitch current={source.layout} at={pages.index + 1} />
          <div className="top-0 right-0 max-sm:absolute">
            <SoundSwitch />
          </div>
        </div>
        <div className="col-span-full max-sm:-mx-3">
          <CollectionTabs groups={groups} current={id} handle={handle} />
          <div className={`leather px-3.5 pt-4 pb-6 sm:p-6 sm:pb-7 ${isGilded ? "gilded" : ""}`}>
            {pages.total > 0 ? (
              <BinderPages source={source} groupName={name} {...pages} />
            ) : (
              noMatch
            )}
          </div>
        </div>
      </div>
    </MessagesProvider>
  );
}
