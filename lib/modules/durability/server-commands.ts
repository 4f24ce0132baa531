import { eq, sql } from "drizzle-orm";
import { publishConfig } from "@/lib/admin/publishing/publish-config";
import { latestVersion } from "@/lib/content/config/versions";
import { logChange } from "@/lib/link/servers/log";
import { changeServer } from "@/lib/link/servers/manage";
import type { Actor } from "@/lib/platform/base/actor";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Context } from "@/lib/platform/db/context";
import type { Tx } from "@/lib/platform/db/database";
import { signal } from "@/lib/platform/db/live";
import { editFile } from "./edit-file";
import type { SyncReport } from "./protocol";
import { readFile } from "./read-file";
import { changesBetween, FILE_NAME } from "./settings";
import { durabilityItems, durabilityServers as servers } from "./tables";

type HandEdit = NonNullable<SyncReport["edit"]>;

/** What was changed on the server. Null if its file cannot be read. */
export const changesOf = ({ text, base }: HandEdit) =>
  text === null ? null : changesBetween(new Map(base), readFile(text).values);

async function raiseRevision(
  tx: Tx,
  id: number,
  set: Parameters<ReturnType<Tx["update"]>["set"]>[0] = {},
) {
  await tx
    .update(servers)
    .set({ ...set, serial: sql`${servers.serial} + 1` })
    .where(eq(servers.serverId, id));
  await signal(tx, { servers: true });
}

/** Setting by setting, so that what the site has changed meanwhile stays, unless it is the same one. */
function adopted(live: string | undefined, edit: HandEdit): string {
  const changes = changesOf(edit);
  if (!changes || edit.text === null)
    throw new Refusal("invalid_config", "The server's file cannot be read.");
  if (live === undefined) return edit.text;
  return editFile(live, {
    set: changes.map(({ setting, is }) => [setting, is]),
    keysOf: edit.text,
  });
}

interface Resolution {
  id: number;
  /** The digest of the edit that the admin saw. */
  seen: string;
  /** The note of the version that adopts it. Without one, the edit is overwritten. */
  noteFor?: (server: string) => string;
}

export const resolveHandEdit = (
  context: Context,
  actor: Actor,
  { id, seen, noteFor }: Resolution,
) =>
  changeServer(context, actor, id, async (tx, { name }) => {
    const [row] = await tx.select().from(servers).where(eq(servers.serverId, id)).for("update");
    const edit = row?.report.edit;
    if (edit?.digest !== seen || row?.overwrite === seen)
      throw new Refusal("edits_changed", "The file on the server changed in the meantime.");
    const live = await latestVersion(tx);
    if (noteFor && live) {
      const files = { ...live.files, [FILE_NAME]: adopted(live.files[FILE_NAME], edit) };
      await publishConfig(context, actor, { files, base: live.id, note: noteFor(name) });
    }
    await raiseRevision(tx, id, { overwrite: seen });
    await logChange(context, actor, id, noteFor ? "edits_adopted" : "edits_overwritten", FILE_NAME);
  });

/** For rules that were changed in the game. */
export const sendRulesAgain = (context: Context, actor: Actor, id: number) =>
  changeServer(context, actor, id, (tx) =>
    raiseRevision(tx, id, { round: sql`${servers.round} + 1` }),
  );

/** For when mods were removed. The bridge reports again those that its file still lists. */
export const forgetItems = (context: Context, actor: Actor, id: number) =>
  changeServer(context, actor, id, async (tx) => {
    await tx.delete(durabilityItems).where(eq(durabilityItems.serverId, id));
    await raiseRevision(tx, id);
  });
