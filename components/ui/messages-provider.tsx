"use client";

import { NextIntlClientProvider, type Locale, type Messages } from "next-intl";
import { useMemo, type ReactNode } from "react";
import { COMMON_MESSAGES } from "@/lib/platform/i18n/messages/common";
import { deserialize, type Serialized } from "./serialized";

export type SomeMessages = Partial<Omit<Messages, "failure">> & {
  failure?: Partial<Messages["failure"]>;
};

interface Props {
  locale: Locale;
  more?: Serialized<SomeMessages>;
  children: ReactNode;
}

export function MessagesProvider({ locale, more, children }: Props) {
  const messages = useMemo(() => {
    const [common, added] = [COMMON_MESSAGES[locale], more && deserialize(more)];
    return { ...common, ...added, failure: { ...common.failure, ...added?.failure } };
  }, [locale, more]);
  return (
    <NextIntlClientProvider locale={locale} messages={messages} timeZone="UTC">
      {children}
    </NextIntlClientProvider>
  );
}
