import { binderMetadata, openBinder } from "@/components/binder/open-binder";
import { FollowPlayer } from "@/components/players/follow-player";
import { Comparison } from "@/components/profile/comparison";
import { Figures } from "@/components/profile/figures";
import { Luck } from "@/components/profile/luck";
import { PackAdvice } from "@/components/profile/pack-advice";
import { ProfileHeader } from "@/components/profile/profile-header";
import { Showcase } from "@/components/profile/showcase";
import { isMirror, pageContext } from "@/components/shell/page-context";
import { DayChart } from "@/components/ui/day-chart";
import { Section } from "@/components/ui/page";
import { discoveriesOverTime, statsOf } from "@/lib/features/profiles/stats";

interface Props {
  params: Promise<{ name: string }>;
}

const load = async ({ params }: Props) => openBinder((await params).name, false);

export const generateMetadata = async (props: Props) => binderMetadata(await load(props));

export default async function ProfilePage(props: Props) {
  const binder = await load(props);
  const { owner, isMine, viewer, look } = binder;
  const { db, now, t, catalog } = await pageContext();
  const [stats, days] = await Promise.all([
    statsOf(db, catalog, owner, look.viewer),
    discoveriesOverTime(db, catalog, now, owner.uuid),
  ]);
  const series = {
    name: t("profile.stats.cards"),
    color: "var(--color-accent)",
    shape: "line",
    values: days.map(({ total }) => total),
  } as const;
  return (
    <FollowPlayer params={props.params}>
      <ProfileHeader binder={binder} />
      <Showcase binder={binder} best={stats.bestCard} />
      <Figures binder={binder} stats={stats} />
      <div className="grid grid-cols-1 gap-5 md:not-in-data-mirror:grid-cols-2">
        <Section title={t("profile.discoveries")} className="panel p-4 sm:p-5">
          <DayChart
            label={t("profile.discoveries")}
            days={days.map(({ day }) => day)}
            series={[series]}
          />
        </Section>
        {!(await isMirror()) && <Luck stats={stats} />}
      </div>
      {isMine ? (
        <PackAdvice holdings={look.owner} />
      ) : (
        viewer?.player && <Comparison binder={binder} />
      )}
    </FollowPlayer>
  );
}
