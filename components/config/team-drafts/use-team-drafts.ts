import { useCallback, useEffect, useRef, useState } from "react";
import { useServersEvent } from "@/components/shell/live-updates";
import { callRoute } from "@/components/ui/call-route";
import type { ListedDraft } from "@/lib/admin/publishing/drafts/team-drafts";
import type { Attempt } from "@/lib/platform/base/attempt";

/** The other admins' drafts. The list stays as it is while a newer one loads, or fails to. */
export function useTeamDrafts() {
  const [answer, setAnswer] = useState<Attempt<ListedDraft[]> | null>(null);
  const latest = useRef(0);
  const reload = useCallback(() => {
    const call = ++latest.current;
    void callRoute<ListedDraft[]>("/admin/config/drafts").then((result) => {
      if (call === latest.current) setAnswer((last) => (last?.ok && !result.ok ? last : result));
    });
  }, []);
  useEffect(reload, [reload]);
  useServersEvent(reload);
  return { answer, reload };
}
