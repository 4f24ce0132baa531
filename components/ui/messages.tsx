import { useLocale, type Locale, type Messages as AllMessages } from "next-intl";
import type { ReactNode } from "react";
import { installedManifests } from "@/lib/platform/base/manifests";
import { messagesFor } from "@/lib/platform/i18n/messages";
import { MessagesProvider, type SomeMessages } from "./messages-provider";
import { serialize, type Serialized } from "./serialized";

type Namespace = keyof AllMessages;

const serializedSets = new Map<string, Serialized<SomeMessages>>();

/**
 * Picks the namespaces in `only`. For a module's namespace, it adds the messages of that module's
 * refusals.
 */
function pick(locale: Locale, only: readonly Namespace[]): SomeMessages {
  const all = messagesFor(locale);
  const codes = installedManifests()
    .filter(({ id }) => only.some((name) => name === id))
    .flatMap(({ refusals = {} }) => Object.keys(refusals));
  const failure = Object.entries(all.failure).filter(([code]) => codes.includes(code));
  return {
    ...Object.fromEntries(only.map((name) => [name, all[name]])),
    failure: Object.fromEntries(failure),
  };
}

/** Sends the browser the messages that the client components below need, besides the common ones. */
export function Messages({ only, children }: { only: Namespace[]; children: ReactNode }) {
  const locale = useLocale();
  const key = `${locale} ${only.join()}`;
  const more = serializedSets.get(key) ?? serialize(pick(locale, only));
  serializedSets.set(key, more);
  return (
    <MessagesProvider locale={locale} more={more}>
      {children}
    </MessagesProvider>
  );
}
