import { choose } from "../actions";
import { skyContext } from "../context";
import { Emblem } from "../emblem";
import { Quadrants } from "../factions/quadrants";
import { Confirm } from "../parts/confirm";
import { Steps } from "./welcome";

export async function ChooseFaction() {
  const { t } = await skyContext();
  return (
    <>
      <div>
        <h2 className="text-xl sm:text-3xl">{t("skyblock.pages.choice.title")}</h2>
        <p className="mt-1 max-w-3xl text-muted max-sm:text-sm">
          {t("skyblock.pages.choice.lead")}
        </p>
      </div>
      <Quadrants
        under={(faction) => {
          const named = { faction: t(`skyblock.factions.${faction}`) };
          return (
            <Confirm
              text={t("skyblock.pages.choice.join", named)}
              title={t("skyblock.pages.choice.ask", named)}
              className="sky-faction-button"
              action={choose}
              input={{ faction }}
              submit={t("skyblock.pages.choice.confirm")}
              done={t("skyblock.pages.choice.done", named)}
            >
              <div className="flex items-center gap-4">
                <Emblem faction={faction} size={64} />
                <p>{t("skyblock.pages.choice.final")}</p>
              </div>
            </Confirm>
          );
        }}
      />
      <Steps />
    </>
  );
}
