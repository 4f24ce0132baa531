import {
  installedManifests,
  type InstalledManifest,
  type Manifest,
} from "@/lib/platform/base/manifests";
import type { Locale } from "../locales";
import { en } from "./en";
import { fr } from "./fr";

export const CORE_MESSAGES: Record<Locale, typeof en> = { en, fr };

/** Makes `A & B` out of `A | B`. */
type AllOf<Union> = (Union extends unknown ? (one: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

export type Messages = typeof en & AllOf<InstalledManifest["messages"]["en"]>;

function merge(base: object, added: object): object {
  const merged: Record<string, unknown> = { ...base };
  for (const [key, value] of Object.entries(added) as [string, string | object][]) {
    const known = merged[key];
    if (known === undefined) merged[key] = value;
    else if (known && typeof known === "object" && typeof value === "object")
      merged[key] = merge(known, value);
    else throw new Error(`A module redefines the message "${key}".`);
  }
  return merged;
}

const built = new WeakMap<readonly Manifest[], Partial<Record<Locale, Messages>>>();

/** The messages of the core and of every installed module. Each call gives the same object. */
export function messagesFor(locale: Locale): Messages {
  const manifests = installedManifests();
  const byLocale = built.get(manifests) ?? {};
  built.set(manifests, byLocale);
  return (byLocale[locale] ??= manifests.reduce<object>(
    (all, { messages }) => merge(all, messages[locale]),
    CORE_MESSAGES[locale],
  ) as Messages);
}
