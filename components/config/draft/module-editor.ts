import type { ComponentType } from "react";
import type { ModuleFile } from "@/lib/content/config/module-file";
import type { ModuleId } from "@/lib/platform/base/manifests";
import type { MessageKey } from "@/lib/platform/i18n/translator";

/** The section that the config editor shows for one of a module's files. */
export interface ModuleEditor {
  file: ModuleFile;
  /** The section's tab. By default it bears the module's name. */
  title?: MessageKey;
  /** The text that the editor shows until the file is first published. */
  template: string;
  /** Without a form, the file is edited as text. */
  Form?: ComponentType;
  /** Explains what a change will do. The review shows it under the file's diff. */
  Consequences?: ComponentType<Record<"before" | "after", string | undefined>>;
}

/** `id` names the section in the address: the module's id for its first file, else the file's name. */
export type ModuleSection = ModuleEditor & { id: ModuleId | ModuleFile["name"]; title: MessageKey };

export type EditorLoaders = Partial<Record<ModuleId, () => Promise<{ default: ModuleEditor[] }>>>;
