import { useState, useTransition } from "react";
import { callRoute } from "@/components/ui/call-route";
import type { Published } from "@/lib/admin/publishing/publish-config";
import type { FailureCode } from "@/lib/platform/base/attempt";
import { useEditor } from "../draft/editor-context";

export function useLive() {
  const { base, state } = useEditor();
  return state.conflicting ?? base;
}

/**
 * Sends a request that makes a version. After a failure the editor looks at what is live, since
 * another version may have come first, or only the reply may have been lost.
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
      setFailed(answer.ok ? null : { code: answer.code, version });
    });
  // Once the editor has the newer version, the dialog says what happened, and the failure is stale.
  return { send, failure: failed?.version === version ? failed.code : null, isPending };
}
