import { listSkyServers } from "@/lib/modules/skyblock/admin/servers";
import { NUMBERS } from "@/lib/modules/skyblock/config/numbers";
import { WAR_RIGHT } from "@/lib/modules/skyblock/war/commands";
import { currentWar } from "@/lib/modules/skyblock/war/current";
import { currentSite, findDenial, WhoCan } from "@/module-kit/pages";
import { DialogButton } from "@/module-kit/ui";
import { skyContext } from "../context";
import { Note } from "../parts/note";
import { WarBanner } from "../war/banner";
import { CloseWarForm, OpenWarForm } from "./war-forms";

export async function WarPanel({ accountId }: { accountId: string }) {
  const { db, t, sky, now, settings, outage } = await skyContext();
  const war = currentWar(sky, now);
  const denial = await findDenial(db, accountId, WAR_RIGHT, []);
  const [host] = await listSkyServers(currentSite());
  const caution = outage
    ? t("skyblock.war.staff.outage")
    : host?.predatesSeasons && t("skyblock.seasons.oldBridge", { name: host.name });
  const text = t(`skyblock.war.staff.${war ? "close" : "open"}`);
  return (
    <div className="grid grid-cols-1 items-center gap-2 sm:grid-cols-[minmax(0,1fr)_auto] sm:gap-4">
      <WarBanner />
      {!war && <Note tone="good">{t("skyblock.war.none")}</Note>}
      <WhoCan right={WAR_RIGHT} denial={denial} />
      {!denial && (
        <DialogButton text={text} title={text} className="px-3">
          {caution && <p className="text-sm text-bad">{caution}</p>}
          {war ? (
            // The key empties the form if someone else closes this war and opens another.
            <CloseWarForm key={war.id} war={war.id} />
          ) : (
            <OpenWarForm
              usualMinutes={settings.war_minutes}
              maxMinutes={NUMBERS.war_minutes[1]}
              usuallyBreaks={settings.war_breaks_bridges}
            />
          )}
        </DialogButton>
      )}
    </div>
  );
}
