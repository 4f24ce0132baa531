import { desc, eq } from "drizzle-orm";
import { z } from "zod";
import { freeText, idField, uuidField } from "@/lib/contracts/protocol/fields";
import { auditChange } from "@/lib/core/audit/audit";
import { actorName } from "@/lib/core/auth/actor-names";
import { command } from "@/lib/core/ledger/command";
import { lockPlayers } from "@/lib/core/players/lock-players";
import { actorRef, isAdmin, requireModerator, type Actor } from "@/lib/platform/base/actor";
import { MAX_STAFF_NOTE_LENGTH } from "@/lib/platform/base/limits";
import { Refusal } from "@/lib/platform/base/refusal";
import type { Db } from "@/lib/platform/db/database";
import { staffNotes } from "./tables";

// The audit log says that a note was added or removed, but never holds its text. That log cannot be
// edited, so a removed note would live on in it.

export const MAX_NOTES = 100;

const mayRemove = (actor: Actor, author: string) => isAdmin(actor) || actorRef(actor) === author;

/** A player's notes, newest first. The caller checks that the reader is on the team. */
export async function readNotes(db: Db, reader: Actor, player: string) {
  const { id, text, author, createdAt } = staffNotes;
  const rows = await db
    .select({ id, text, author, by: actorName(author), at: createdAt })
    .from(staffNotes)
    .where(eq(staffNotes.player, player))
    .orderBy(desc(id));
  return rows.map(({ author, ...note }) => ({ ...note, isRemovable: mayRemove(reader, author) }));
}

/** It is no `playerCommand`, which would make the player's own pages refresh at each note. */
export const addNote = command({
  name: "staff-note",
  input: z.object({ player: uuidField, text: freeText(MAX_STAFF_NOTE_LENGTH).min(1) }),
  authorize: (actor) => requireModerator(actor, "staff"),
  async run(turn, { player, text }) {
    const { tx, actor, now } = turn;
    await lockPlayers(tx, [player]);
    if ((await tx.$count(staffNotes, eq(staffNotes.player, player))) >= MAX_NOTES)
      throw new Refusal("too_many_notes", `A player has at most ${MAX_NOTES} notes.`);
    await tx.insert(staffNotes).values({ player, text, author: actorRef(actor), createdAt: now });
    await auditChange(turn, { action: "note_added", player });
    return {};
  },
});

/** Removing a note that is already gone does nothing. */
export const removeNote = command({
  name: "staff-note-removal",
  input: z.object({ id: idField }),
  authorize: (actor) => requireModerator(actor, "staff"),
  async run(turn, { id }) {
    const [note] = await turn.tx.delete(staffNotes).where(eq(staffNotes.id, id)).returning();
    if (!note) return {};
    if (!mayRemove(turn.actor, note.author))
      throw new Refusal("forbidden", "Only its author or an admin may remove a note.");
    await auditChange(turn, { action: "note_removed", player: note.player });
    return {};
  },
});
