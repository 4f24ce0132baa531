import { useLocale } from "next-intl";
import { useEffect, useState } from "react";
import type { LevelsPreview } from "@/lib/modules/skyblock/admin/preview";
import type { FailureCode } from "@/module-kit/shared";
import { callRoute } from "@/module-kit/ui";

interface Answer {
  asked: { before: string; after: string };
  preview?: LevelsPreview;
  failure?: FailureCode;
}

/** Asks once the texts have stood still for `pauseMs`. Until then, the last answer `isStale`. */
export function usePreview(before: string, after: string, pauseMs: number) {
  const locale = useLocale();
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let isWanted = true;
    const asked = { before, after };
    async function ask() {
      const got = await callRoute<LevelsPreview>("/admin/skyblock/preview", { ...asked, locale });
      if (isWanted)
        setAnswer({ asked, ...(got.ok ? { preview: got.value } : { failure: got.code }) });
    }
    const timer = setTimeout(() => void ask(), pauseMs);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [before, after, pauseMs, locale]);
  return { ...answer, isStale: answer?.asked.before !== before || answer.asked.after !== after };
}
