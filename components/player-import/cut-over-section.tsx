import { command } from "@/components/deliveries/command";
import { pageContext } from "@/components/shell/page-context";
import { Messages } from "@/components/ui/messages";
import { Section } from "@/components/ui/page";
import { countImportedStock } from "@/lib/core/deliveries/imported-stock";
import { readCutOver } from "@/lib/tcg-plugin/mirror/cut-over";
import { loadItemMark } from "@/lib/tcg-plugin/player-import/imported-items";
import { CutOverForm } from "./cut-over-form";
import { MarkForm } from "./mark-fields";
import { TotalsView } from "./report-view";

const PANEL = "panel p-4 sm:p-5";

/**
 * Shows the cut-over form while it is offered, and the cut-over's record once it is done. Also
 * shows the items that an import left in the game, if any.
 */
export async function CutOverSection({ isOffered }: { isOffered: boolean }) {
  const { db, t, when } = await pageContext();
  const [done, mark, stock] = await Promise.all([
    readCutOver(db),
    loadItemMark(db),
    countImportedStock(db),
  ]);
  return (
    <Messages only={["migration"]}>
      {isOffered && (
        <Section title={t("migration.title")} lead={t("migration.lead")} className={PANEL}>
          <CutOverForm savedMark={mark} />
        </Section>
      )}
      {done && (
        <Section
          title={t("migration.done.title")}
          lead={t("migration.done.lead", { at: when(done.at), by: done.by ?? t("staff.operator") })}
          className={PANEL}
        >
          <p className="text-sm">{t(`migration.done.${done.copies}`)}</p>
          <TotalsView totals={done.totals} />
          <p className="text-sm text-muted">{t.rich("migration.done.dropFlag", { command })}</p>
        </Section>
      )}
      {!isOffered && stock.imported > 0 && (
        <Section
          title={t("migration.stock.title")}
          lead={t("migration.stock.lead", stock)}
          className={PANEL}
        >
          <MarkForm saved={mark} />
        </Section>
      )}
    </Messages>
  );
}
