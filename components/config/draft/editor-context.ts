import { useTranslations } from "next-intl";
import { createContext, use } from "react";
import { toast } from "@/components/ui/toast";
import type { ServerAbilities } from "@/lib/content/config/idle-fields";
import type { ConfigTexts } from "@/lib/content/config/load-config";
import { followRenames } from "@/lib/content/config/module-file";
import type { Rename } from "@/lib/content/config/renames";
import { isRefusal } from "@/lib/platform/base/refusal";
import type { DraftState, DraftStore } from "./draft-store";
import type { ModuleSection } from "./module-editor";
import type { Checked } from "./use-checked-config";

export interface Editor {
  store: DraftStore;
  state: DraftState;
  checked: Checked;
  /** The names of the portraits that the site can draw. */
  portraits: readonly string[];
  /** Null while no game server has been in contact. */
  abilities: ServerAbilities | null;
  /** The modules that are turned on and have a config file. */
  modules: readonly ModuleSection[];
}

export const EditorContext = createContext<Editor | null>(null);

interface EditOptions {
  topic?: string;
  renames?: (renames: Rename[]) => Rename[];
}

export function useEditor() {
  const t = useTranslations("editor");
  const editor = use(EditorContext);
  if (!editor) throw new Error("This component belongs inside the config editor.");
  const { store, state, checked } = editor;

  /** Edits the draft. If the file cannot take the change, shows a toast and returns false. */
  function edit(change: (files: ConfigTexts) => ConfigTexts, { topic, renames }: EditOptions = {}) {
    const { draft } = store.getState();
    try {
      const files = change(draft.files);
      store.apply({ ...draft, files, renames: renames?.(draft.renames) ?? draft.renames }, topic);
      return true;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      toast(t(error.code === "invalid_config" ? "brokenFile" : "needsYaml"), true);
      return false;
    }
  }

  /** The files, with a renamed entry's new id in those of the modules. */
  const followInModules = (files: ConfigTexts, rename: Rename) =>
    followRenames(
      editor.modules.map(({ file }) => file),
      files,
      [rename],
    );

  const { catalog, problems } = checked;
  return { ...editor, ...state.draft, catalog, problems, edit, followInModules };
}
