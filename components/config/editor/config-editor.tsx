import "../draft/without-eval";
import { use, useMemo } from "react";
import type { Base } from "@/lib/content/config/draft";
import type { ServerAbilities } from "@/lib/content/config/idle-fields";
import type { SavedDraft } from "@/lib/content/config/saved-draft";
import { EditorContext } from "../draft/editor-context";
import type { ModuleSection } from "../draft/module-editor";
import { useCheckedConfig } from "../draft/use-checked-config";
import { SectionBody } from "./section-body";
import { SectionNav } from "./section-nav";
import { Toolbar } from "./toolbar";
import { useDraftStore } from "./use-draft-store";
import { useModuleProblems } from "./use-module-problems";

interface Props {
  account: string;
  live: Base;
  saved: SavedDraft;
  portraits: readonly string[];
  abilities: ServerAbilities | null;
  loading: Promise<readonly ModuleSection[]>;
}

export default function ConfigEditor({
  account,
  live,
  saved,
  portraits,
  abilities,
  loading,
}: Props) {
  const modules = use(loading);
  const { store, state } = useDraftStore(account, live, saved);
  const checked = useModuleProblems(useCheckedConfig(state.draft.files), modules);
  const editor = useMemo(
    () => ({ store, state, checked, portraits, abilities, modules }),
    [store, state, checked, portraits, abilities, modules],
  );
  return (
    <EditorContext value={editor}>
      <div className="grid grid-cols-1 gap-4 **:scroll-mt-24">
        <Toolbar />
        <SectionNav />
        <SectionBody />
      </div>
    </EditorContext>
  );
}
