import { LANGUAGES } from "@/lib/content/catalog/schema/translations";
import { isRefusal } from "@/lib/platform/base/refusal";
import { rekeyEntry, removeEntries } from "./edit/edit-entries";
import { entriesOf } from "./edit/entry-list";
import type { ConfigTexts } from "./load-config";
import { ENTRY_KINDS, renamedId, type Rename } from "./renames";

/**
 * One side of a merge may translate an entry that the other side renamed or deleted. This gives
 * such a translation its entry's new id, or removes it. `base` is what both sides started from.
 */
export function withTranslationsInStep(
  merged: ConfigTexts,
  base: ConfigTexts,
  renames: readonly Rename[],
): ConfigTexts {
  let files = merged;
  try {
    for (const language of LANGUAGES)
      for (const kind of ENTRY_KINDS) {
        const list = `${language}.${kind}` as const;
        const translated = new Set(entriesOf(files, list).ids);
        if (translated.size === 0) continue;
        const remaining = new Set(entriesOf(files, kind).ids);
        const gone = entriesOf(base, kind).ids.filter(
          (id) => translated.has(id) && !remaining.has(id),
        );
        for (const id of gone) {
          const to = renamedId(renames, kind, id);
          if (!translated.has(to)) files = rekeyEntry(files, list, id, to);
          // Any older translation is left for the admin, who may be renaming its entry in the YAML.
          else if (to === id && !entriesOf(base, list).ids.includes(id))
            files = removeEntries(files, list, [id]);
        }
      }
  } catch (error) {
    // The file cannot be edited automatically. The editor will warn of what is left.
    if (!isRefusal(error)) throw error;
  }
  return files;
}
