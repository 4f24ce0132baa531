import { currentWar } from "@/lib/modules/skyblock/war/current";
import { WAR_TOPIC } from "@/lib/modules/skyblock/war/record";
import { itemAddress } from "@/module-kit/shared";
import { FollowTopics } from "@/module-kit/ui";
import { skyContext } from "../context";
import { Countdown } from "../parts/countdown";

/** It shows nothing in peacetime, and appears by itself when a war opens. */
export async function WarBanner() {
  const { t, sky, now } = await skyContext();
  const war = currentWar(sky, now);
  return (
    <>
      <FollowTopics topics={[WAR_TOPIC]} />
      {war && (
        <section
          aria-label={t("skyblock.war.title")}
          className="flex items-center gap-3 rounded-xl border border-bad/60 bg-bad/10 px-4 py-2.5 text-sm"
        >
          <img src={itemAddress("iron_sword")} alt="" width={36} height={36} />
          <div className="min-w-0">
            <p className="flex flex-wrap items-baseline gap-x-3">
              <b className="text-lg font-display text-bad">{t("skyblock.war.open")}</b>
              <span>
                {t(`skyblock.war.${war.endsAt ? "left" : "untimed"}`)}{" "}
                {war.endsAt && <Countdown until={war.endsAt} now={now} />}
              </span>
            </p>
            <p>
              <b>{t(`skyblock.war.${war.breaksBridges ? "breakable" : "unbreakable"}`)}</b>{" "}
              {t("skyblock.war.unchanged")}
            </p>
          </div>
        </section>
      )}
    </>
  );
}
