import { Clock } from "lucide-react";
import { pageContext } from "@/components/shell/page-context";
import { Link } from "@/components/ui/link";
import { countOnTheirWay } from "@/lib/core/deliveries/queries";

/** Tells the player how many items have left their vault but not yet reached the game. */
export async function OnItsWay({ player }: { player: string }) {
  const { db, t } = await pageContext();
  const count = await countOnTheirWay(db, player);
  if (count === 0) return null;
  return (
    <p className="panel flex items-center gap-3 px-4 py-2.5 text-sm">
      <Clock size={18} className="shrink-0 text-accent" />
      <span className="flex-1">{t("deliveries.onTheirWay", { count })}</span>
      <Link href="/vault/game" className="link py-1 font-bold">
        {t("deliveries.follow")}
      </Link>
    </p>
  );
}
