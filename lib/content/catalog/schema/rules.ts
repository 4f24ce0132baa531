import en from "@/lib/platform/i18n/messages/en/problems.json";

export type Rule = keyof typeof en.problems.invalid_value;

/** Makes a zod refinement report the message with this name under `problems.invalid_value`. */
export const rule = (name: Rule) => ({ error: name });

export const isRule = (name = ""): name is Rule => Object.hasOwn(en.problems.invalid_value, name);
