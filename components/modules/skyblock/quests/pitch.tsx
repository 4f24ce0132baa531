import { tasksOnOffer } from "@/lib/modules/skyblock/quests/draw";
import { groupBy } from "@/module-kit/shared";
import { Link } from "@/module-kit/ui";
import { skyContext } from "../context";
import { QuestPicture } from "./picture";

/** What quests are, for someone who has none yet, and the next step towards them. */
export async function QuestPitch() {
  const { t, sky, settings, viewer, me } = await skyContext();
  const byType = groupBy(tasksOnOffer(sky), ({ type }) => type);
  const samples = [...byType.values()].flatMap((tasks) => tasks.slice(0, 1));
  if (samples.length === 0) return <p className="sky-empty">{t("skyblock.quests.none")}</p>;
  const [href, label] = me
    ? ["/skyblock", t("skyblock.quests.chooseFaction")]
    : [viewer ? "/account" : "/login", t(`skyblock.pages.welcome.${viewer ? "attach" : "signIn"}`)];
  return (
    <section className="panel grid justify-items-center gap-4 px-4 py-8 text-center">
      <div className="flex flex-wrap justify-center gap-3">
        {samples.map((task) => (
          <QuestPicture key={task.type} task={task} />
        ))}
      </div>
      <h2 className="text-xl sm:text-2xl">
        {t("skyblock.quests.pitch", { count: settings.quests_per_day })}
      </h2>
      <p className="-mt-2 text-muted">{t("skyblock.quests.pitchText")}</p>
      <Link href={href} className="button button-primary">
        {label}
      </Link>
    </section>
  );
}
