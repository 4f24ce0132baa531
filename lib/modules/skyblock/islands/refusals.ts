import { Refusal } from "@/module-kit/shared";
import en from "../messages/en.json";
import type { ISLAND_REFUSALS } from "./names";

/** The API gives a refusal in the same words as the English pages. */
export const refuse = (code: keyof typeof ISLAND_REFUSALS, retryAfterSeconds?: number) =>
  new Refusal(code, en.failure[code], retryAfterSeconds);

export const secondsUntil = (then: Date, now: Date): number =>
  Math.ceil((then.getTime() - now.getTime()) / 1000);
