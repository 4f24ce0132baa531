import { useEffect, useState } from "react";
import { callRoute } from "@/components/ui/call-route";
import type { Attempt } from "@/lib/platform/base/attempt";

/** What an admin route answers, or null until it has. `body` must keep its identity. */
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
