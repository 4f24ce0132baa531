import { errorCode } from "@/lib/platform/base/operator-error";
import { Refusal } from "@/lib/platform/base/refusal";

/** The driver's error under Drizzle's wrapper, in one shape for both drivers. */
export function databaseFault(error: unknown): { code: string; constraint: unknown } | null {
  const fault = error instanceof Error && error.cause instanceof Error ? error.cause : error;
  const code = errorCode(fault);
  if (!code || !(fault instanceof Error)) return null;
  const constraint: unknown =
    Reflect.get(fault, "constraint") ?? Reflect.get(fault, "constraint_name");
  return { code, constraint };
}

export const violates = (error: unknown, constraint: string): boolean =>
  databaseFault(error)?.constraint === constraint;

const DISK_FULL_RETRY_SECONDS = 30;

export const diskFull = (): Refusal =>
  new Refusal(
    "disk_full",
    "The database's disk is nearly full, so nothing can be changed until space is freed.",
    DISK_FULL_RETRY_SECONDS,
  );
