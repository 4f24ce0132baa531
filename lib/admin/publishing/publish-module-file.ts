import type { ModuleFileName } from "@/lib/content/config/file-names";
import { latestVersion } from "@/lib/content/config/versions";
import type { Actor } from "@/lib/platform/base/actor";
import type { Context } from "@/lib/platform/db/context";
import { publishConfig } from "./publish-config";

interface Change {
  name: ModuleFileName;
  /** Is given the live text, or undefined if the file was never published. */
  edit: (live: string | undefined) => string;
  note: string;
}

/** Publishes a version of the config in which one module's file alone has changed. */
export async function publishModuleFile(context: Context, actor: Actor, change: Change) {
  const { name, edit, note } = change;
  const live = await latestVersion(context.db);
  if (!live) throw new Error("No config has been published.");
  const files = { ...live.files, [name]: edit(live.files[name]) };
  return publishConfig(context, actor, { files, base: live.id, note });
}
