import { useState, useTransition } from "react";
import { refreshSoon } from "@/components/shell/live-news";
import { callRoute } from "@/components/ui/call-route";
import type { Published } from "@/lib/admin/publishing/publish-config";
import type { FailureCode } from "@/lib/platform/base/attempt";
import { useEditor } from "../draft/editor-context";

export function useLive() {
  const { base, state } = useEditor();
  return state.conflicting ?? base;
}

/**
 * Sends a request that publishes a version. After a failure, the editor fetches the live version:
 * someone else may have published first, or the request may have worked and its reply been lost.
 */
export function usePublishing(onPublished: (published: Published) => unknown) {
  const { store } = useEditor();
  const { version } = useLive();
  const [failed, setFailed] = useState<{ code: FailureCode; version: number } | null>(null);
  const [isPending, start] = useTransition();
  const send = (path: string, body: object) =>
    start(async () => {
      const answer = await callRoute<Published>(path, body);
      await (answer.ok ? onPublished(answer.value) : store.catchUp());
      // The frame around the editor shows the live name, logo and theme.
      if (answer.ok) refreshSoon();
      setFailed(answer.ok ? null : { code: answer.code, version });
    });
  // Once the editor has a newer version, the dialog says what happened, so the failure is hidden.
  return { send, failure: failed?.version === version ? failed.code : null, isPending };
}
