import type { ReactNode } from "react";
import { Failure } from "@/components/ui/failure";
import type { Attempt } from "@/lib/platform/base/attempt";
import { Loading } from "../loading";

export function Answered<Value>({
  answer,
  children,
}: {
  answer: Attempt<Value> | null;
  children: (value: Value) => ReactNode;
}) {
  if (!answer) return <Loading />;
  return answer.ok ? children(answer.value) : <Failure code={answer.code} />;
}
