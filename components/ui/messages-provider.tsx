"use client";

import { NextIntlClientProvider, type Locale, type Messages } from "next-intl";
import { useMemo, type ReactNode } from "react";
import { COMMON_MESSAGES } from "@/lib/platform/i18n/messages/common";
import { deserialize, type Serialized } from "./serialized";

export type SomeMessages = Partial<Messages>;

interface Props {
  locale: Locale;
  more?: Serialized<SomeMessages>;
  children: ReactNode;
}

export function MessagesProvider({ locale, more, children }: Props) {
  const messages = useMemo(
    () => ({ ...COMMON_MESSAGES[locale], ...(more && deserialize(more)) }),
    [locale, more],
  );
  return (
    <NextIntlClientProvider locale={locale} messages={messages} timeZone="UTC">
      {children}
    </NextIntlClientProvider>
  );
}
