import { WAR_RIGHT } from "@/lib/modules/skyblock/war/commands";
import { currentWar } from "@/lib/modules/skyblock/war/current";
import { MAX_WAR_MINUTES } from "@/lib/modules/skyblock/war/inputs";
import { findDenial, WhoCan } from "@/module-kit/pages";
import { DialogButton } from "@/module-kit/ui";
import { skyContext } from "../context";
import { Note } from "../parts/note";
import { WarBanner } from "../war/banner";
import { CloseWarForm, OpenWarForm } from "./war-forms";

export async function WarPanel({ accountId }: { accountId: string }) {
  const { db, t, sky, now, settings, outage } = await skyContext();
  const war = currentWar(sky, now);
  const denial = await findDenial(db, accountId, WAR_RIGHT, []);
  const text = t(`skyblock.war.staff.${war ? "close" : "open"}`);
  return (
    <div className="grid grid-cols-1 items-center gap-2 sm:grid-cols-[minmax(0,1fr)_auto] sm:gap-4">
      <WarBanner />
      {!war && <Note tone="good">{t("skyblock.war.none")}</Note>}
      <WhoCan right={WAR_RIGHT} denial={denial} />
      {!denial && (
        // The key shuts a form that is open when someone else closes the war or opens another.
        <DialogButton key={war?.id} text={text} title={text} className="px-3">
          {outage && <p className="mb-4 text-sm text-bad">{t("skyblock.war.staff.outage")}</p>}
          {war ? (
            <CloseWarForm war={war.id} />
          ) : (
            <OpenWarForm
              usualMinutes={settings.war_minutes}
              maxMinutes={MAX_WAR_MINUTES}
              usuallyBreaks={settings.war_breaks_bridges}
            />
          )}
        </DialogButton>
      )}
    </div>
  );
}
