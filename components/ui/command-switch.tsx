"use client";

import { useTranslations } from "next-intl";
import { useId } from "react";
import { isRepeatClick } from "./dialog";
import { toast } from "./toast";
import { useCommand, type CommandAction } from "./use-command";

interface Props<Input> {
  action: CommandAction<Input>;
  /** The input that turns the switch the other way. */
  input: Input;
  isOn: boolean;
  label: string;
  hint?: string;
}

/** A setting that is saved as soon as it is switched. */
export function CommandSwitch<Input>({ action, input, isOn, label, hint }: Props<Input>) {
  const t = useTranslations("failure");
  const hintId = useId();
  const { run, isPending } = useCommand(action, (code) => toast(t(code), true));
  return (
    <div>
      <button
        type="button"
        role="switch"
        aria-checked={isOn}
        aria-busy={isPending}
        aria-describedby={hint && hintId}
        className="flex min-h-10 w-full cursor-pointer items-center justify-between gap-4 py-1 text-left font-bold"
        onClick={(event) => {
          if (!isPending && !isRepeatClick(event)) run(input);
        }}
      >
        {label}
        <span
          className={`w-11 shrink-0 rounded-full border p-0.5 transition ${isOn ? "border-accent bg-accent" : "border-thread bg-night"} ${isPending ? "opacity-60" : ""}`}
        >
          <span
            className={`block size-4.5 rounded-full transition forced-colors:outline ${isOn ? "translate-x-5 bg-night" : "bg-muted"}`}
          />
        </span>
      </button>
      {hint && (
        <p id={hintId} className="pr-15 text-sm text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}
