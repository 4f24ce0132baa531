"use client";

import { NextIntlClientProvider, type Locale, type Messages } from "next-intl";
import { createContext, use, useMemo, type ReactNode } from "react";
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

/** The messages of the providers above, to which each provider adds its own. */
const Inherited = createContext<SomeMessages | undefined>(undefined);

export function MessagesProvider({ locale, more, children }: Props) {
  const inherited = use(Inherited);
  const messages = useMemo(() => {
    const [known, added] = [inherited ?? COMMON_MESSAGES[locale], more && deserialize(more)];
    return { ...known, ...added, failure: { ...known.failure, ...added?.failure } };
  }, [inherited, locale, more]);
  return (
    <NextIntlClientProvider locale={locale} messages={messages} timeZone="UTC">
      <Inherited value={messages}>{children}</Inherited>
    </NextIntlClientProvider>
  );
}
