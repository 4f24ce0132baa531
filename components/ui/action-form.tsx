"use client";

import {
  startTransition,
  useActionState,
  useEffect,
  useRef,
  type ComponentProps,
  type ReactNode,
} from "react";
import { useFormStatus } from "react-dom";
import type { Attempt } from "@/lib/platform/base/attempt";
import { Failure } from "./failure";
import { useRefusalToast } from "./use-refusal-toast";

export type FormAction<T = unknown> = (
  last: Attempt<T> | null,
  form: FormData,
) => Promise<Attempt<T>>;

interface Props<T> {
  action: FormAction<T>;
  children: ReactNode;
  className?: string;
  /** Shown after a success. */
  done?: ReactNode | ((value: T) => ReactNode);
}

/** A form that shows its refusal, and keeps what was typed until it succeeds. */
export function ActionForm<T>({ action, children, className = "grid gap-4", done }: Props<T>) {
  // Until the scripts have loaded, the browser posts the form itself. That works only with the
  // server action as it is, not with the wrapper below.
  const [posted, post] = useActionState(action, null);
  const [result, submit, isPending] = useActionState(submitAndReport, posted);
  const report = useRefusalToast(isPending);
  async function submitAndReport(last: Attempt<T> | null, data: FormData): Promise<Attempt<T>> {
    const outcome = await action(last, data);
    report(outcome.ok ? null : outcome.code);
    return outcome;
  }
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (result?.ok) form.current?.reset();
  }, [result]);

  return (
    <form
      ref={form}
      action={post}
      className={className}
      // Submit by hand, because React's own submission clears the fields even after a refusal.
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget, event.nativeEvent.submitter);
        startTransition(() => submit(data));
      }}
    >
      {children}
      {result?.ok === false && <Failure code={result.code} />}
      {result?.ok && done && (
        <div role="status" className="col-span-full">
          {typeof done === "function" ? done(result.value) : done}
        </div>
      )}
    </form>
  );
}

export function SubmitButton({
  className = "button-primary",
  ...button
}: ComponentProps<"button">) {
  const { pending } = useFormStatus();
  return (
    <button className={`button ${className}`} disabled={pending} aria-busy={pending} {...button} />
  );
}
