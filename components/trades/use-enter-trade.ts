import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { toast } from "@/components/ui/toast";

/** Opens the trade that a request gave. `isLeftOut` means that the chosen card could not join it. */
export function useEnterTrade() {
  const router = useRouter();
  const t = useTranslations();
  return ({ id, isLeftOut }: { id: number; isLeftOut?: boolean }) => {
    if (isLeftOut) toast(t("inspection.alreadyTrading"));
    router.push(`/trades/${id}`);
  };
}
