import { useLocale, type Messages as AllMessages } from "next-intl";
import type { ReactNode } from "react";
import { MESSAGES } from "@/lib/platform/i18n/messages";
import { MessagesProvider, type SomeMessages } from "./messages-provider";
import { serialize, type Serialized } from "./serialized";

const serializedSets = new Map<string, Serialized<SomeMessages>>();

/** Sends the browser the messages that the client components below need, besides the common ones. */
export function Messages({ only, children }: { only: (keyof AllMessages)[]; children: ReactNode }) {
  const locale = useLocale();
  const key = `${locale} ${only.join()}`;
  const more =
    serializedSets.get(key) ??
    serialize<SomeMessages>(Object.fromEntries(only.map((name) => [name, MESSAGES[locale][name]])));
  serializedSets.set(key, more);
  return (
    <MessagesProvider locale={locale} more={more}>
      {children}
    </MessagesProvider>
  );
}
