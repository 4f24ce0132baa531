import { addNote } from "@/lib/admin/moderation/notes";
import { removeAsset } from "@/lib/admin/moderation/remove-asset";
import { grantWithReason } from "@/lib/admin/moderation/staff-actions";
import { findActiveAccount } from "@/lib/core/auth/accounts";
import { DEMO_NAMES } from "@/lib/core/auth/demo-sign-in";
import { accountActor } from "@/lib/core/auth/sessions";
import { castMember } from "./cast";
import { once, type Stage } from "./stage";

/** Leaves notes, a removal and a grant on the staff pages of the players whom the log shows first. */
export async function answerTickets({ context }: Stage): Promise<void> {
  const account = await findActiveAccount(context.db, DEMO_NAMES.staff);
  if (!account) return;
  const asStaff = () => once(accountActor(account));
  const [visitor, friend, main, mule] = [
    castMember(0),
    castMember(1),
    castMember(-2),
    castMember(-1),
  ];
  for (const [player, text] of [
    [visitor, "Simulated ticket 212: asked why some dust was missing. It is set aside for a bid."],
    [friend, "Simulated ticket 209: a Cow card burnt in lava. Replaced, this once."],
    [mule, `Simulated case: joins only when ${main.name} does, and sends them everything.`],
    [main, `Simulated case: says that ${mule.name} is a sibling. Took back the overpaid dust.`],
  ] as const)
    await addNote(context, asStaff(), { player: player.uuid, text });
  await grantWithReason(context, asStaff(), friend.uuid, {
    asset: "card:nature_cow",
    amount: 1,
    reason: "Simulated ticket 209: lost in lava.",
  });
  await removeAsset(context, asStaff(), main.uuid, {
    asset: "dust",
    amount: 400,
    reason: "Simulated case: a sale far above the median, to a second account.",
  });
}
