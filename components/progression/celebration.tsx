import { PartyPopper } from "lucide-react";
import { currentNotices, pageContext } from "@/components/shell/page-context";
import { CommandButton } from "@/components/ui/command-form";
import { Link } from "@/components/ui/link";
import { styled, styledLines } from "@/components/ui/markup";
import { StyledText } from "@/components/ui/styled-text";
import { findObjective } from "@/lib/content/catalog/catalog";
import { withPlayer } from "@/lib/contracts/minecraft/text/escape";
import type { Player } from "@/lib/core/players/queries";
import type { Achievement } from "@/lib/core/progression/achievements";
import { unseenRewards } from "@/lib/core/progression/earned";
import { dismissRewards } from "./actions";
import { Gifts } from "./rewards";

const LISTED = 4;

async function AchievementName({
  kind,
  subject,
  level,
}: Pick<Achievement, "kind" | "subject" | "level">) {
  const { t, catalog } = await pageContext();
  const named =
    kind === "title"
      ? catalog.settings.titles[subject]
      : kind === "objective"
        ? findObjective(catalog, subject)
        : catalog.groups.get(subject);
  return t.rich(`rewards.${kind}`, {
    percent: level,
    name: () => <StyledText text={styled(named?.name ?? subject)} />,
  });
}

/** Shows the rewards that the player has not seen yet, as a banner so that it blocks nothing. */
export async function Celebration({ player }: { player: Player }) {
  if (!(await currentNotices()).hasNewRewards) return null;
  const { db, t } = await pageContext();
  const unseen = await unseenRewards(db, player.uuid);
  const [newest] = unseen;
  if (!newest) return null;
  return (
    <section
      key={newest.id}
      aria-label={t("rewards.celebrate")}
      className="panel confetti flex flex-wrap items-center gap-x-5 gap-y-3 border-gold/70 p-4"
    >
      <p className="flex items-center gap-2 font-display text-2xl text-gold">
        <PartyPopper /> {t("rewards.celebrate")}
      </p>
      <ul className="grid min-w-0 flex-1 basis-72 gap-2 text-sm">
        {unseen.slice(0, LISTED).map((earned) => (
          <li key={earned.id} className="flex flex-wrap gap-x-3">
            <span className="font-extrabold">
              <AchievementName kind={earned.kind} subject={earned.subject} level={earned.level} />
            </span>
            <Gifts gifts={earned.gifts} inGame={earned.inGame} />
            {earned.kind === "title" && (
              <Link href="/titles" className="link">
                {t("rewards.wear")}
              </Link>
            )}
            <span className="basis-full whitespace-pre-line text-muted empty:hidden">
              <StyledText
                text={styledLines(earned.message.map((line) => withPlayer(line, player)))}
              />
            </span>
          </li>
        ))}
        {unseen.length > LISTED && (
          <li className="text-muted">{t("rewards.more", { count: unseen.length - LISTED })}</li>
        )}
      </ul>
      <CommandButton action={dismissRewards} input={{ upTo: newest.id }} className="button-primary">
        {t("rewards.dismiss")}
      </CommandButton>
    </section>
  );
}
