"use client";

import { ChevronLeft } from "lucide-react";
import { useLocale } from "next-intl";
import { useMemo, type ReactNode } from "react";
import { Link } from "@/components/ui/link";
import type { Styled } from "@/components/ui/markup";
import { MessagesProvider, type SomeMessages } from "@/components/ui/messages-provider";
import { PageHeader } from "@/components/ui/page";
import { deserialize, serialize, type Serialized } from "@/components/ui/serialized";
import { StyledText } from "@/components/ui/styled-text";
import type { PocketFilter } from "@/lib/core/binder/pockets";
import en from "@/lib/platform/i18n/messages/en/binder.json";
import fr from "@/lib/platform/i18n/messages/fr/binder.json";
import { BinderFilters } from "./binder-filters";
import { BinderPages } from "./binder-pages";
import type { BinderSource } from "./binder-source";
import type { CardDetails } from "./card-details";
import { CollectionTabs } from "./collection-tabs";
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
  filter: PocketFilter;
  /** The batch of pockets that holds the one at `index`, among the `total` that match the filter. */
  batch: PocketView[];
  index: number;
  total: number;
  /** The details of the card that the address names. */
  details: CardDetails | null;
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
  const { id, name, description, handle, back, groups, filter, ...pages } = shown;
  return (
    <MessagesProvider locale={locale} more={MESSAGES[locale]}>
      <div>
        <Link
          href={back.href}
          className="-ml-1 inline-flex items-center text-sm font-bold text-muted hover:text-ink"
        >
          <ChevronLeft size={18} />
          {back.label}
        </Link>
        <PageHeader
          title={<StyledText text={name} />}
          lead={description && <StyledText text={description} />}
        >
          <div className="w-160 max-w-full">{goals}</div>
        </PageHeader>
      </div>
      <div className="flex flex-wrap justify-between gap-2">
        <BinderFilters filter={filter} />
        <EditionSwitch holo={source.holo} />
        <LayoutSwitch current={source.layout} at={pages.index + 1} />
      </div>
      <div className="max-sm:-mx-3">
        <CollectionTabs groups={groups} current={id} handle={handle} />
        <div className="leather px-3.5 pt-4 pb-6 sm:p-6 sm:pb-7">
          {pages.total > 0 ? <BinderPages source={source} groupName={name} {...pages} /> : noMatch}
        </div>
      </div>
    </MessagesProvider>
  );
}
