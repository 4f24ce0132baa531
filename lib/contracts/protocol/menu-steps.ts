import type { z } from "zod";

/** The schema of what each step, or each task, carries. */
export type TermsByName = Record<string, z.ZodType>;

/** Writes a step as a button carries it. The terms are checked when the button is pressed. */
export type StepWriter<Steps extends TermsByName> = <Name extends keyof Steps & string>(
  to: Name,
  terms: z.input<Steps[Name]>,
) => string;

/** A module's steps are written under its id, as in `mining.vein`. The core's have no prefix. */
export const stepWriter =
  <Steps extends TermsByName>(module?: string): StepWriter<Steps> =>
  (to, terms) =>
    JSON.stringify([module ? `${module}.${to}` : to, terms]);
