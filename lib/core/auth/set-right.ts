import { and, eq, isNull } from "drizzle-orm";
import { z } from "zod";
import { auditChange } from "@/lib/core/audit/audit";
import { command } from "@/lib/core/ledger/command";
import { requireAdmin, RIGHTS, type Right } from "@/lib/platform/base/actor";
import { Refusal } from "@/lib/platform/base/refusal";
import { isNamed, lockAsAdmin } from "./accounts";
import { accounts, invitations } from "./tables";

/**
 * Gives a staff member one right, or withdraws it. It names a single right, so that two admins who
 * change different ones at once do not undo each other's work.
 */
export const setRight = command({
  name: "staff-right",
  input: z.object({ id: z.uuid(), right: z.enum(RIGHTS), allowed: z.boolean() }),
  authorize: requireAdmin,
  async run(turn, { id, right, allowed }) {
    const { tx } = turn;
    await lockAsAdmin(tx, turn.actor);
    const [member] = await tx
      .select({ name: accounts.name, rights: accounts.rights })
      .from(accounts)
      .where(and(eq(accounts.id, id), eq(accounts.role, "staff"), isNull(accounts.revokedAt)))
      .for("no key update");
    if (!member) throw new Refusal("unknown_account", "There is no such staff member.");
    const changed = (rights: Right[]) =>
      RIGHTS.filter((one) => (one === right ? allowed : rights.includes(one)));

    // A link that resets the member's password also sets their rights, and must not undo this.
    const isTheirs = and(isNamed(invitations.name, member.name), eq(invitations.role, "staff"));
    const [link] = await tx.select().from(invitations).where(isTheirs);
    if (link)
      await tx
        .update(invitations)
        .set({ rights: changed(link.rights) })
        .where(isTheirs);

    if (member.rights.includes(right) === allowed) return { allowed };
    await tx
      .update(accounts)
      .set({ rights: changed(member.rights) })
      .where(eq(accounts.id, id));
    const action = allowed ? "right_given" : "right_withdrawn";
    await auditChange(turn, { action, subject: member.name, detail: { right } });
    return { allowed };
  },
});
