import { Refusal } from "@/module-kit/shared";
import en from "../messages/en.json";
import type { BridgeRefusal } from "./names";

export const refuse = (code: BridgeRefusal, retryAfterSeconds?: number) =>
  new Refusal(code, en.failure[code], retryAfterSeconds);
