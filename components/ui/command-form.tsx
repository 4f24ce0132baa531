"use client";

import { useTranslations } from "next-intl";
import { use, type ReactNode } from "react";
import { CloseDialog, isRepeatClick } from "./dialog";
import { Failure } from "./failure";
import { rememberFocus } from "./keep-focus";
import { toast } from "./toast";
import { useCommand, type CommandAction } from "./use-command";
import { useSeenTerms } from "./use-seen-terms";

interface Command<Input, Value> {
  action: CommandAction<Input, Value>;
  /** Announced after a success. */
  done?: string;
  onDone?: (value: Value) => void;
  className?: string;
  children: ReactNode;
}

type ButtonProps<Input, Value> = Command<Input, Value> & {
  input: Input;
  /** The button's name for screen readers, if its text alone does not say what it acts on. */
  label?: string;
  /** A disabled button does nothing, but can keep the keyboard's focus. */
  isDisabled?: boolean;
};

export function CommandButton<Input, Value>({
  action,
  input,
  done,
  onDone,
  className = "",
  label,
  isDisabled = false,
  children,
}: ButtonProps<Input, Value>) {
  const t = useTranslations("failure");
  const { run, isPending } = useCommand(action, (code) => toast(t(code), true));
  const finish = (value: Value) => {
    if (done) toast(done);
    onDone?.(value);
  };
  return (
    <button
      type="button"
      className={`button ${className}`}
      aria-label={label}
      aria-disabled={isDisabled || isPending}
      onClick={(event) => {
        if (isDisabled || isPending || isRepeatClick(event)) return;
        rememberFocus(event.currentTarget)();
        run(input, finish);
      }}
    >
      {children}
    </button>
  );
}

type FormProps<Input, Value> = Omit<Command<Input, Value>, "done"> & {
  /** Announced after a success. It may depend on the command's answer. */
  done?: string | ((value: Value) => string);
  /** Null while the form cannot be sent. */
  input: Input | null;
  /**
   * The terms that the player agrees to, such as a price. If they change while the form is open,
   * the next submission shows a warning instead of running the command.
   */
  terms?: unknown;
  submit: ReactNode;
};

/** A form that runs one command, shows its refusal, and closes its dialog on success. */
export function CommandForm<Input, Value>({
  action,
  input,
  terms,
  submit,
  done,
  onDone,
  className = "grid grid-cols-1 gap-4",
  children,
}: FormProps<Input, Value>) {
  const close = use(CloseDialog);
  const seenTerms = useSeenTerms(terms);
  const { run, failure, isPending } = useCommand(action, seenTerms.onFailure);
  if (!isPending) seenTerms.catchUp();
  const refusal = seenTerms.isWarned ? "terms_changed" : failure;
  const finish = (value: Value) => {
    if (done) toast(typeof done === "string" ? done : done(value));
    (onDone ?? close)(value);
  };
  return (
    <form
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        if (input !== null && !isPending && seenTerms.check()) run(input, finish);
      }}
    >
      {children}
      <button
        className="button button-primary"
        aria-disabled={input === null || isPending}
        onClick={(event) => isRepeatClick(event) && event.preventDefault()}
      >
        {submit}
      </button>
      {refusal && <Failure code={refusal} />}
    </form>
  );
}
