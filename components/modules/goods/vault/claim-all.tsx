import { useTranslations } from "next-intl";
import { slotsFilledBy, type VaultGoods } from "@/lib/modules/goods/custody/vault";
import { CommandForm, DialogButton } from "@/module-kit/ui";
import { claimAll } from "../actions";

/** It claims what the search has found, so that a player never sends more than they see. */
export function ClaimAll({ found, isFiltered }: { found: VaultGoods[]; isFiltered: boolean }) {
  const t = useTranslations();
  if (found.length === 0) return null;
  const title = t(isFiltered ? "goods.pages.claimFound" : "goods.pages.claimAll");
  return (
    <DialogButton text={title} title={title} className="max-sm:px-2.5">
      <CommandForm
        action={claimAll}
        input={isFiltered ? { only: found.map(({ asset }) => asset) } : {}}
        submit={t("market.confirm")}
        done={t("withdrawal.done")}
      >
        <p>{t("goods.pages.claimSlots", { count: slotsFilledBy(found) })}</p>
        <p className="text-sm text-muted">{t("goods.pages.claimHint")}</p>
      </CommandForm>
    </DialogButton>
  );
}
