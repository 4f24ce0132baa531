import { Refusal } from "@/module-kit/shared";
import en from "../messages/en.json";
import type { BridgeRefusal } from "./names";

export const refuse = (code: BridgeRefusal, retryAfterSeconds?: number) =>
  new Refusal(code, en.failure[code], retryAfterSeconds);

export const secondsUntil = (then: Date, now: Date): number =>
  Math.ceil((then.getTime() - now.getTime()) / 1000);
