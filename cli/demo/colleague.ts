import { saveDraft } from "@/lib/admin/publishing/drafts/own-draft";
import { cleanDraft, storeDraft } from "@/lib/content/config/draft";
import { setAt } from "@/lib/content/config/edit/places";
import { latestVersion } from "@/lib/content/config/versions";
import { findActiveAccount } from "@/lib/core/auth/accounts";
import type { Context } from "@/lib/platform/db/context";

export const COLLEAGUE = "Sim_Designer";

/** Gives the visitor another admin's draft to review. */
export async function leaveDraft(context: Context): Promise<void> {
  const [live, account] = [
    await latestVersion(context.db),
    await findActiveAccount(context.db, COLLEAGUE),
  ];
  if (!live || !account) return;
  const files = setAt(live.files, [
    [["config", "market", "tax_percent"], 3],
    [["config", "holo", "chance"], 1.5],
  ]);
  const text = storeDraft({ ...cleanDraft({ version: live.id, files: live.files }), files });
  const actor = { kind: "account", id: account.id, role: "admin" } as const;
  await saveDraft(context, actor, { after: "", revision: "demo", text });
}
