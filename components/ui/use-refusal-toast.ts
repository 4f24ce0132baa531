import { useFormatter, useTranslations } from "next-intl";
import { useEffect, useRef } from "react";
import type { FailureCode } from "@/lib/platform/base/attempt";
import { toast } from "./toast";

const READING_MS = 2000;

/**
 * A refusal refreshes the page, which may remove the form that should show it. This hook shows the
 * refusal as a toast if the form is already gone, or goes before the message can be read. Call the
 * returned function with each outcome: a failure code, or null for a success.
 */
export function useRefusalToast(isPending: boolean) {
  const t = useTranslations();
  const format = useFormatter();
  const isMounted = useRef(false);
  const unread = useRef<string | null>(null);

  useEffect(() => {
    isMounted.current = true;
    return () => {
      isMounted.current = false;
      if (unread.current) toast(unread.current, true);
    };
  }, []);
  useEffect(() => {
    if (isPending) return;
    const timer = setTimeout(() => (unread.current = null), READING_MS);
    return () => clearTimeout(timer);
  }, [isPending]);

  return (code: FailureCode | null, whoCan: string[] = []) => {
    const names = format.list(whoCan, { type: "disjunction" });
    unread.current = code && t(`failure.${code}`) + (names && ` ${t("common.ask", { names })}`);
    if (unread.current && !isMounted.current) toast(unread.current, true);
  };
}
