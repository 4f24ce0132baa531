import { useTranslations } from "next-intl";
import { useState, useTransition } from "react";
import { callRoute } from "@/components/ui/call-route";
import { toast } from "@/components/ui/toast";
import type { FailureCode } from "@/lib/base/attempt";
import type { Published } from "@/lib/publishing/publish-config";
import { useEditor } from "../editor/editor-context";

/** Sends a request that makes a version. If another came first, the draft catches up with it. */
export function usePublishing(onPublished: (version: number) => unknown) {
  const t = useTranslations("publishing");
  const { store } = useEditor();
  const [failure, setFailure] = useState<FailureCode | null>(null);
  const [isPending, start] = useTransition();
  const send = (path: string, body: object) =>
    start(async () => {
      const answer = await callRoute<Published>(path, body);
      setFailure(answer.ok ? null : answer.code);
      if (answer.ok) {
        await onPublished(answer.value.version);
        toast(t("published", { version: answer.value.version }));
      } else if (answer.code === "config_conflict") await store.catchUp();
    });
  return { send, failure, isPending };
}
