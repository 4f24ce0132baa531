import { Lock } from "lucide-react";
import { chooseTitle } from "@/components/progression/actions";
import { pageContext } from "@/components/shell/page-context";
import { titled } from "@/components/shell/titled";
import { CommandButton } from "@/components/ui/command-form";
import { styled, unstyled } from "@/components/ui/markup";
import { EmptyState, PageHeader } from "@/components/ui/page";
import { ProgressBar } from "@/components/ui/progress-bar";
import { StyledText } from "@/components/ui/styled-text";
import { playerOrSignIn } from "@/lib/core/auth/adapter/viewer";
import { cardsLeft } from "@/lib/core/progression/achievements";
import { titlesOf } from "@/lib/core/progression/titles";

export const generateMetadata = titled("titles.title");

export default async function TitlesPage() {
  const player = await playerOrSignIn();
  const { db, t, catalog } = await pageContext();
  const titles = (await titlesOf(db, catalog, player.uuid)).sort(
    (a, b) => Number(b.unlocked) - Number(a.unlocked),
  );
  return (
    <>
      <PageHeader title={t("titles.title")} lead={t("titles.lead")} />
      {titles.length === 0 && <EmptyState title={t("titles.none")} />}
      <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
        {titles.map(({ id, name, percent, holo, goal, unlocked }) => {
          const isWorn = id === player.title;
          const of = goal.group
            ? t("titles.collection", { name: unstyled(goal.group.name) })
            : t("titles.wholeBinder");
          return (
            <li
              key={id}
              className={`panel flex flex-col gap-2 p-4 ${isWorn ? "border-accent" : ""}`}
            >
              <div className="flex items-start justify-between gap-2">
                <h2 className="font-sans text-lg leading-tight font-extrabold">
                  <StyledText text={styled(name)} />
                </h2>
                {isWorn && <span className="badge text-accent">{t("titles.worn")}</span>}
                {!unlocked && (
                  <Lock
                    size={18}
                    role="img"
                    aria-label={t("titles.locked")}
                    className="shrink-0 text-muted"
                  />
                )}
              </div>
              <p className="flex-1 text-sm text-muted">
                {t("titles.how", { percent, holo: String(holo), name: of })}
              </p>
              {unlocked || isWorn ? (
                <CommandButton
                  action={chooseTitle}
                  input={{ title: isWorn ? null : id }}
                  className={isWorn ? "" : "button-primary"}
                >
                  {t(isWorn ? "titles.takeOff" : "titles.wear")}
                </CommandButton>
              ) : (
                <ProgressBar
                  label={unstyled(name)}
                  value={goal.progress.found}
                  total={goal.progress.found + cardsLeft(goal)}
                  holo={holo}
                />
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}
