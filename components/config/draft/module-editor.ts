import type { ComponentType } from "react";
import type { ModuleFile } from "@/lib/content/config/module-file";
import type { ModuleId } from "@/lib/platform/base/manifests";
import type { MessageKey } from "@/lib/platform/i18n/translator";

/** The section that the config editor shows for one of a module's files. */
export interface ModuleEditor {
  file: ModuleFile;
  /** The title of the section's tab. It defaults to the module's name. */
  title?: MessageKey;
  /** The text that the editor shows until the file is first published. */
  template: string;
  /** Without a form, the file is edited as text. */
  Form?: ComponentType;
  /** Explains what a change will do. The review shows it under the file's diff. */
  Consequences?: ComponentType<Record<"before" | "after", string | undefined>>;
}

/**
 * `id` names the section in the URL. It is the module's id for the module's first file, and the
 * file's name for any other.
 */
export type ModuleSection = ModuleEditor & {
  id: ModuleId | ModuleFile["name"];
  title: MessageKey;
  owner: EditedModule;
};

/** A module that is turned on and has a config file. */
export interface EditedModule {
  id: ModuleId;
  /** Its own tab among the admin pages, if any. Its sections are then reached from there. */
  page: string | undefined;
}

export type EditorLoaders = Partial<Record<ModuleId, () => Promise<{ default: ModuleEditor[] }>>>;
