import { useLocale } from "next-intl";
import type { KeyPath, Place } from "@/lib/content/catalog/finding";
import { brandingSchema, type Branding } from "@/lib/content/catalog/schema/branding";
import { itemsIn, textIn } from "@/lib/content/config/edit/data";
import { linksIn } from "@/lib/content/config/edit/links";
import { readAt } from "@/lib/content/config/edit/places";
import { translationOf } from "@/lib/content/config/edit/translations";
import { useEditor } from "../draft/editor-context";

export type DraftBranding = Branding & { name: string };

/**
 * The draft's branding in the admin's language. It is read from the text and not from the checked
 * catalog, which comes a moment later, and which drops every link while one is half typed.
 */
export function useDraftBranding(): DraftBranding {
  const { files } = useEditor();
  const language = useLocale() === "fr" ? "FR" : "EN";
  const placeOf = (...path: KeyPath): Place => ["config", "web", ...path];
  const read = (...path: KeyPath) => readAt(files, placeOf(...path));
  const shown = (...path: KeyPath) =>
    read(...path) && (readAt(files, translationOf(placeOf(...path), language)) ?? read(...path));
  const valid = (key: "logo" | "icon" | "accent") =>
    brandingSchema.shape[key].safeParse(read(key)).data;
  return {
    name: textIn(shown("name")) || "Classeur",
    logo: valid("logo"),
    logo_has_name: read("logo_has_name") === true,
    icon: valid("icon"),
    theme: textIn(read("theme")).toUpperCase() === "LIGHT" ? "LIGHT" : "DARK",
    accent: valid("accent"),
    headline: textIn(shown("headline")),
    intro: itemsIn(shown("intro")).map(textIn),
    links: linksIn(files).map((_, position) => ({
      label: textIn(shown("links", position, "label")),
      url: textIn(read("links", position, "url")),
    })),
  };
}
