"use client";

import { useRef, useState, useTransition } from "react";
import type { Attempt, FailureCode } from "@/lib/platform/base/attempt";
import { useRefusalToast } from "./use-refusal-toast";

/** `crypto.randomUUID` is missing on plain http. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export type CommandAction<Input = unknown, Value = unknown> = (
  key: string,
  input: Input,
) => Promise<Attempt<Value>>;

/**
 * Calls an action that moves items or funds. Until it succeeds, the same input keeps the same
 * idempotency key, so that neither a double click nor a retry runs it twice. The key is kept after
 * a refusal too, because an earlier try may have succeeded without its answer arriving.
 */
export function useCommand<Input, Value>(
  action: CommandAction<Input, Value>,
  onFailure?: (code: FailureCode) => void,
) {
  const unfinished = useRef<{ key: string; input: string } | null>(null);
  const [failure, setFailure] = useState<FailureCode | null>(null);
  const [isPending, startTransition] = useTransition();
  const report = useRefusalToast(isPending);

  function run(input: Input, onDone?: (value: Value) => void) {
    const serialized = JSON.stringify(input);
    if (unfinished.current?.input !== serialized)
      unfinished.current = { key: newKey(), input: serialized };
    const { key } = unfinished.current;
    setFailure(null);
    startTransition(async () => {
      const result = await action(key, input).catch(() => null);
      const code = result ? (result.ok ? null : result.code) : "network_error";
      if (!code) unfinished.current = null;
      setFailure(code);
      report(code, result?.ok ? undefined : result?.whoCan);
      if (code) onFailure?.(code);
      if (result?.ok) onDone?.(result.value);
    });
  }

  return { run, failure, isPending };
}
