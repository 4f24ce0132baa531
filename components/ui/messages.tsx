import { useLocale, type Messages as AllMessages } from "next-intl";
import type { ReactNode } from "react";
import { MESSAGES } from "@/lib/platform/i18n/messages";
import { MessagesProvider, type SomeMessages } from "./messages-provider";
import { pack, type Packed } from "./packed";

const packedSets = new Map<string, Packed<SomeMessages>>();

/** Sends the browser the messages that the client components below need, besides the common ones. */
export function Messages({ only, children }: { only: (keyof AllMessages)[]; children: ReactNode }) {
  const locale = useLocale();
  const key = `${locale} ${only.join()}`;
  const more =
    packedSets.get(key) ??
    pack<SomeMessages>(Object.fromEntries(only.map((name) => [name, MESSAGES[locale][name]])));
  packedSets.set(key, more);
  return (
    <MessagesProvider locale={locale} more={more}>
      {children}
    </MessagesProvider>
  );
}
