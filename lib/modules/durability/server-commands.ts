import { eq, sql } from "drizzle-orm";
import { Refusal } from "@/module-kit/shared";
import {
  changeServer,
  logChange,
  publishModuleFile,
  refreshServerPages,
  type Actor,
  type Context,
  type Tx,
} from "@/module-kit/site";
import { editFile } from "./edit-file";
import type { SyncReport } from "./protocol";
import { readFile } from "./read-file";
import { changesBetween, FILE_NAME } from "./settings";
import { durabilityItems, durabilityServers as servers } from "./tables";

type HandEdit = NonNullable<SyncReport["edit"]>;

/** The settings that a hand edit changed. Null if the server's file cannot be read. */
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
  await refreshServerPages(tx);
}

/**
 * Merges a hand edit into the live file, setting by setting. Changes made on the site meanwhile are
 * kept. If both changed the same setting, the hand edit wins.
 */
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
  /**
   * Gives the note of the config version that adopts the edit. Leave it out to overwrite the edit.
   */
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
    if (noteFor)
      await publishModuleFile(context, actor, {
        name: FILE_NAME,
        edit: (live) => adopted(live, edit),
        note: noteFor(name),
      });
    await raiseRevision(tx, id, { overwrite: seen });
    await logChange(context, actor, id, noteFor ? "edits_adopted" : "edits_overwritten", FILE_NAME);
  });

/** Has the bridge set every game rule again, which undoes changes made in the game. */
export const sendRulesAgain = (context: Context, actor: Actor, id: number) =>
  changeServer(context, actor, id, (tx) =>
    raiseRevision(tx, id, { round: sql`${servers.round} + 1` }),
  );

/**
 * Forgets a server's items, for use after mods were removed. The bridge then reports again the
 * items that the server's file still lists.
 */
export const forgetItems = (context: Context, actor: Actor, id: number) =>
  changeServer(context, actor, id, async (tx) => {
    await tx.delete(durabilityItems).where(eq(durabilityItems.serverId, id));
    await raiseRevision(tx, id);
  });
