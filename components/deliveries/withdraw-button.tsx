import { pageContext, vaultFor } from "@/components/shell/page-context";
import { DialogButton } from "@/components/ui/dialog";
import { Messages } from "@/components/ui/messages";
import type { Asset } from "@/lib/platform/base/asset";
import { WithdrawForm } from "./withdraw-form";

/** Shown only while the player's vault holds the item. */
export async function WithdrawButton({ player, asset }: { player: string; asset: Asset }) {
  const [{ t, view }, vault] = await Promise.all([pageContext(), vaultFor(player)]);
  const held = vault.get(asset);
  if (!held) return null;
  return (
    <Messages only={["withdrawal"]}>
      <DialogButton text={t("withdrawal.title")} title={t("withdrawal.title")}>
        <WithdrawForm item={view(asset)} held={held} />
      </DialogButton>
    </Messages>
  );
}
