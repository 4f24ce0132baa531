import type { ComponentType } from "react";
import type { ModuleFile } from "@/lib/content/config/module-file";
import type { ModuleId } from "@/lib/core/module-api/module";

/** What a module adds to the editor: a section for its file. */
export interface ModuleEditor {
  file: ModuleFile;
  /** Shown until the file exists. */
  template: string;
  Form?: ComponentType;
  /** Shown under the file's diff. */
  Consequences?: ComponentType<Record<"before" | "after", string | undefined>>;
}

export type ModuleSection = ModuleEditor & { id: ModuleId };

export type EditorLoaders = Partial<Record<ModuleId, () => Promise<{ default: ModuleEditor }>>>;
