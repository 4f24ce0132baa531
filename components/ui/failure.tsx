"use client";

import { useTranslations } from "next-intl";
import type { FailureCode } from "@/lib/platform/base/attempt";

/**
 * The message may appear far from the button that was pressed, or out of sight in a long dialog.
 */
const bringIntoView = (element: HTMLElement | null) =>
  element?.scrollIntoView({ block: "nearest" });

export function Failure({ code }: { code: FailureCode }) {
  const t = useTranslations("failure");
  return (
    <p
      ref={bringIntoView}
      role="alert"
      className="col-span-full w-full scroll-my-4 rounded-lg border border-bad/50 bg-night px-3 py-2 text-left text-sm text-bad"
    >
      {t(code)}
    </p>
  );
}
