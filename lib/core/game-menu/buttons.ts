import type { z } from "zod";
import type { StepWriter, TermsByName } from "@/lib/contracts/protocol/menu-steps";
import type { MenuEntry } from "@/lib/contracts/protocol/menus";
import type { Voice } from "./voice";

/** The makers of buttons for one set of steps: the core's, or a module's. */
export function buttonsFor<Steps extends TermsByName>(write: StepWriter<Steps>) {
  type Name = keyof Steps & string;
  const goTo = <To extends Name>(label: string, to: To, terms: z.input<Steps[To]>): MenuEntry => ({
    label,
    step: write(to, terms),
  });
  return {
    goTo,
    /** A button that moves value. */
    commitTo: <To extends Name>(label: string, to: To, terms: z.input<Steps[To]>): MenuEntry => ({
      ...goTo(`<green>${label}`, to, terms),
      commits: true,
    }),
    backTo: <To extends Name>({ t }: Voice, to: To, terms: z.input<Steps[To]>) =>
      goTo(t("menus.back"), to, terms),
  };
}
