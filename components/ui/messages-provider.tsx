"use client";

import { NextIntlClientProvider, type Locale, type Messages } from "next-intl";
import { useMemo, type ReactNode } from "react";
import { COMMON_MESSAGES } from "@/lib/platform/i18n/messages/common";
import { unpack, type Packed } from "./packed";

export type SomeMessages = Partial<Messages>;

interface Props {
  locale: Locale;
  more?: Packed<SomeMessages>;
  children: ReactNode;
}

export function MessagesProvider({ locale, more, children }: Props) {
  const messages = useMemo(
    () => ({ ...COMMON_MESSAGES[locale], ...(more && unpack(more)) }),
    [locale, more],
  );
  return (
    <NextIntlClientProvider locale={locale} messages={messages} timeZone="UTC">
      {children}
    </NextIntlClientProvider>
  );
}
