import { ObjectiveCard } from "@/components/progression/objective-card";
import { pageContext } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import { Link } from "@/components/ui/link";
import { Messages } from "@/components/ui/messages";
import { EmptyState, PageHeader, Section } from "@/components/ui/page";
import { playerOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { objectivesOf } from "@/lib/core/progression/objectives";
import { groupBy } from "@/lib/platform/base/lists";
import { TimeLeft } from "./time-left";

export const generateMetadata = titled("objectives.title");

export default async function ObjectivesPage() {
  const player = await playerOrSignIn();
  const { db, now, t, catalog } = await pageContext();
  const objectives = await objectivesOf(db, catalog, now, player.uuid);
  return (
    <Messages only={["objectives"]}>
      <PageHeader title={t("objectives.title")} lead={t("objectives.lead")}>
        <Link href="/titles" className="button">
          {t("titles.title")}
        </Link>
      </PageHeader>
      {objectives.length === 0 && <EmptyState title={t("objectives.none")} />}
      {[...groupBy(objectives, ({ period }) => period)].map(([period, dealt]) => (
        <Section
          key={period}
          title={t(`objectives.${period}`)}
          lead={<TimeLeft key={now.getTime()} ms={dealt[0].endsAt.getTime() - now.getTime()} />}
        >
          <ul className="grid gap-3 md:grid-cols-3">
            {dealt.map((objective) => (
              <ObjectiveCard key={objective.id} objective={objective} />
            ))}
          </ul>
        </Section>
      ))}
    </Messages>
  );
}
