import { useEffect, useState } from "react";
import { callRoute } from "@/components/ui/call-route";
import type { Attempt } from "@/lib/platform/base/attempt";

/**
 * Calls an admin route, and returns null until it answers. Memoise `body`: a new object sends the
 * request again.
 */
export function useAnswer<Answer>(path: string, body?: object): Attempt<Answer> | null {
  const [last, setLast] = useState<{
    path: string;
    body: object | undefined;
    answer: Attempt<Answer>;
  }>();
  useEffect(() => {
    let isWanted = true;
    void callRoute<Answer>(path, body).then(
      (answer) => isWanted && setLast({ path, body, answer }),
    );
    return () => void (isWanted = false);
  }, [path, body]);
  return last?.path === path && last.body === body ? last.answer : null;
}
