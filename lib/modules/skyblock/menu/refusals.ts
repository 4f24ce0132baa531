import { isRefusal, type Refusal } from "@/module-kit/shared";
import type { MenuStep, ModuleMenu, Visit } from "@/module-kit/site";
import { MANIFEST } from "../manifest";
import { said, toMain } from "./screens";
import { durationWord } from "./words";

const isOwn = (error: unknown): error is Refusal =>
  isRefusal(error) && Object.hasOwn(MANIFEST.refusals, error.code);

function refusalScreen(visit: Visit, { code, retryAfterSeconds }: Refusal) {
  const { t } = visit;
  const duration = retryAfterSeconds && durationWord(visit, retryAfterSeconds);
  const wait = duration ? [t("skyblock.menu.wait", { duration })] : [];
  return said([`<red>${t(`failure.${code}`)}`, ...wait], toMain(visit));
}

const withOwnRefusals = <Step extends MenuStep>(step: Step): Step => ({
  ...step,
  async show(visit, terms) {
    try {
      return await step.show(visit, terms);
    } catch (error) {
      if (isOwn(error)) return refusalScreen(visit, error);
      throw error;
    }
  },
});

/** The module's refusals say how long to wait, and lead back to its own menu, not to the cards. */
export const wordingRefusals = (steps: ModuleMenu["steps"]): ModuleMenu["steps"] =>
  Object.fromEntries(Object.entries(steps).map(([name, step]) => [name, withOwnRefusals(step)]));
