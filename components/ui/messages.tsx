import { useLocale, type Locale, type Messages as AllMessages } from "next-intl";
import type { ReactNode } from "react";
import { installedManifests, type ModuleId } from "@/lib/platform/base/manifests";
import { messagesFor } from "@/lib/platform/i18n/messages";
import { MessagesProvider, type SomeMessages } from "./messages-provider";
import { serialize, type Serialized } from "./serialized";

type Namespace = keyof AllMessages;

const serializedSets = new Map<string, Serialized<SomeMessages>>();

interface Wanted {
  /** A module's namespace comes with the messages of that module's refusals. */
  only: Namespace[];
  /** A module whose refusals are wanted without its texts. */
  refusalsOf?: ModuleId | undefined;
}

function pick(locale: Locale, { only, refusalsOf }: Wanted): SomeMessages {
  const all = messagesFor(locale);
  const codes = installedManifests()
    .filter(({ id }) => id === refusalsOf || only.some((name) => name === id))
    .flatMap(({ refusals = {} }) => Object.keys(refusals));
  const failure = Object.entries(all.failure).filter(([code]) => codes.includes(code));
  return {
    ...Object.fromEntries(only.map((name) => [name, all[name]])),
    failure: Object.fromEntries(failure),
  };
}

/** Sends the browser the messages that the client components below need, besides the common ones. */
export function Messages({ only, refusalsOf, children }: Wanted & { children: ReactNode }) {
  const locale = useLocale();
  const key = `${locale} ${only.join()} ${refusalsOf}`;
  const more = serializedSets.get(key) ?? serialize(pick(locale, { only, refusalsOf }));
  serializedSets.set(key, more);
  return (
    <MessagesProvider locale={locale} more={more}>
      {children}
    </MessagesProvider>
  );
}
