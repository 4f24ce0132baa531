import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";

/** This countdown is for display only. The server makes the swap by its own clock. */
export function Countdown({ ms }: { ms: number }) {
  const t = useTranslations("trades");
  const [left, setLeft] = useState(ms);
  useEffect(() => {
    const end = performance.now() + ms;
    const timer = setInterval(() => setLeft(end - performance.now()), 200);
    return () => clearInterval(timer);
  }, [ms]);
  return t("swapIn", { seconds: Math.max(0, Math.ceil(left / 1000)) });
}
