import { useMessages } from "next-intl";
import type { Place } from "@/lib/content/catalog/finding";
import type { Data } from "@/lib/content/config/edit/data";
import { formChange } from "@/lib/content/config/edit/form-change";
import { readAt, setAt } from "@/lib/content/config/edit/places";
import { setSection } from "@/lib/content/config/edit/translations";
import type { FieldShape } from "@/lib/content/config/field-shapes";
import { fieldTextKey } from "@/lib/content/config/field-texts";
import type { ConfigTexts, Problem } from "@/lib/content/config/load-config";
import { useEditor } from "../draft/editor-context";

/** A key of the config, as a form shows it. */
export interface FieldNode {
  shape: FieldShape;
  place: Place;
  /** The field's place without entry ids, which is used to look up its label and hint. */
  names: readonly string[];
  /** How many steps of `place` lead to a section that must be kept even when it is empty. */
  owner: number;
}

export const childOf = (node: FieldNode, key: string): FieldNode => ({
  shape: node.shape.properties?.[key] ?? {},
  place: [...node.place, key],
  names: [...node.names, key],
  owner: node.owner,
});

/** The field's key as the file would spell it out, such as `drops.max_per_hour`. */
export const keyOf = ({ place }: FieldNode): string => place.slice(1).join(".");

export const isUnder = (place: Place, { place: found }: Problem): boolean =>
  found !== undefined && place.every((step, depth) => String(found[depth]) === String(step));

export function useFieldTexts() {
  const texts: Record<string, { label: string; hint?: string }> = useMessages().fields;
  return (names: readonly string[]) =>
    texts[fieldTextKey(names, (key) => Object.hasOwn(texts, key)) ?? ""] ?? {
      label: names.at(-1) ?? "",
    };
}

export function useField({ shape, place, names, owner }: FieldNode) {
  const { base, files, problems, edit } = useEditor();
  const written = readAt(files, place);
  const field = { place, owner, fallback: shape.default };
  function save(now: ConfigTexts, value: Data | undefined) {
    const change = formChange(base.files, now, field, value);
    return shape.type === "object" ? setSection(now, place, change) : setAt(now, [change]);
  }
  return {
    ...useFieldTexts()(names),
    written,
    value: written ?? shape.default,
    problems: problems.filter((problem) => isUnder(place, problem)),
    set: (value: Data | undefined) =>
      edit((now) => save(now, value), {
        topic: typeof value === "boolean" ? "" : place.join("."),
      }),
  };
}
