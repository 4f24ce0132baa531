"use client";

import { CircleAlert, CircleCheck, Clock } from "lucide-react";
import { useTranslations } from "next-intl";
import { useCallback, useEffect, useRef, useState } from "react";
import { useServersEvent } from "@/components/shell/live-updates";
import { callRoute } from "@/components/ui/call-route";
import { Link } from "@/components/ui/link";
import type { PushSummary as Summary } from "@/lib/link/servers/overview";

/** Shows how many servers have applied the live version. It updates without refreshing the page. */
export function PushSummary() {
  const t = useTranslations("pushSummary");
  const [summary, setSummary] = useState<Summary | null>(null);
  const latest = useRef(0);
  const load = useCallback(() => {
    const call = ++latest.current;
    void callRoute<Summary>("/admin/servers/summary").then((result) => {
      if (result.ok && call === latest.current) setSummary(result.value);
    });
  }, []);
  useEffect(load, [load]);
  useServersEvent(load);

  if (!summary?.total) return null;
  const { applied, total, blocked } = summary;
  const [Icon, tone] =
    blocked > 0
      ? [CircleAlert, "text-bad"]
      : applied < total
        ? [Clock, "text-gold"]
        : [CircleCheck, "text-good"];
  return (
    <span role="status" className="pl-1 text-sm">
      <Link href="/admin/servers" className="inline-flex items-center gap-1.5 py-1 hover:underline">
        <Icon size={16} className={`shrink-0 ${tone}`} />
        {t("applied", summary)}
        {blocked > 0 && ` · ${t("blocked", summary)}`}
      </Link>
    </span>
  );
}
