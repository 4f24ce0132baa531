import { useTranslations } from "next-intl";
import { useEffect, useRef } from "react";
import type { FailureCode } from "@/lib/platform/base/attempt";
import { toast } from "./toast";

const READING_MS = 2000;

/**
 * A refusal also refreshes the page, which may remove the very form that was to show it. Report
 * each outcome to the function that this returns, with null for a success. A refusal whose form
 * is gone, or goes before it could be read, becomes a toast.
 */
export function useRefusalToast(isPending: boolean) {
  const t = useTranslations("failure");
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

  return (code: FailureCode | null) => {
    unread.current = code && t(code);
    if (unread.current && !isMounted.current) toast(unread.current, true);
  };
}
