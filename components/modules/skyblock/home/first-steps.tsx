import { Circle, CircleCheck } from "lucide-react";
import type { firstStepsOf } from "@/lib/modules/skyblock/display/first-steps";
import { Link, Section } from "@/module-kit/ui";
import { skyContext } from "../context";

type Steps = Awaited<ReturnType<typeof firstStepsOf>>;

/** The other steps are taken on this page, or in the game. */
const PAGES: Partial<Record<Steps[number]["step"], string>> = {
  quest: "/skyblock/quests",
  season: "/skyblock/season",
};

export async function FirstSteps({ steps }: { steps: Steps }) {
  const { t } = await skyContext();
  if (steps.length === 0) return null;
  const counts = { done: steps.filter(({ isDone }) => isDone).length, all: steps.length };
  return (
    <Section title={t("skyblock.dashboard.firstSteps", counts)}>
      <ol className="sky-checklist">
        {steps.map(({ step, isDone }) => {
          const [name, page] = [t(`skyblock.dashboard.steps.${step}`), PAGES[step]];
          if (isDone)
            return (
              <li key={step} className="text-muted">
                <CircleCheck
                  role="img"
                  aria-label={t("skyblock.dashboard.done")}
                  className="text-good"
                />
                {name}
              </li>
            );
          return (
            <li key={step}>
              <Circle className="text-muted" />
              <p>
                <b>
                  {page ? (
                    <Link href={page} className="link">
                      {name}
                    </Link>
                  ) : (
                    name
                  )}
                </b>
                {step !== "faction" && <small>{t(`skyblock.dashboard.hints.${step}`)}</small>}
              </p>
            </li>
          );
        })}
      </ol>
    </Section>
  );
}
