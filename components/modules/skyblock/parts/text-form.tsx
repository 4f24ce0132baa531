"use client";

import { useState, type ComponentProps, type ReactNode } from "react";
import { PlayerNameField } from "@/module-kit/controls";
import { CommandForm, Field } from "@/module-kit/ui";
import { focusField } from "./focus-field";

type Command = Pick<ComponentProps<typeof CommandForm>, "action" | "submit"> & {
  done: string;
  label: string;
  children?: ReactNode;
};

/** A command that takes another player's name. */
export function PlayerForm({ label, children, ...command }: Command) {
  const [player, setPlayer] = useState("");
  return (
    <CommandForm {...command} input={player.trim() ? { player: player.trim() } : null}>
      {children}
      <div ref={focusField}>
        <PlayerNameField label={label} value={player} onChange={setPlayer} />
      </div>
    </CommandForm>
  );
}

interface TextProps extends Command {
  /** The key of the input that takes the text, and the rest of that input. */
  name: string;
  rest?: object;
  initial?: string;
  maxLength?: number;
  /** If it is set, the form cannot be sent until this is typed, in any case. */
  expected?: string;
}

export function TextForm(props: TextProps) {
  const { label, children, name, rest, initial = "", maxLength, expected, ...command } = props;
  const [text, setText] = useState(initial);
  const isReady = !expected || text.trim().toLowerCase() === expected.toLowerCase();
  return (
    <CommandForm {...command} input={isReady ? { ...rest, [name]: text } : null}>
      {children}
      {/* A confirmation is read before it is typed. */}
      <div ref={expected ? undefined : focusField}>
        <Field
          label={label}
          value={text}
          maxLength={maxLength}
          autoComplete="off"
          onChange={(event) => setText(event.target.value)}
        />
      </div>
    </CommandForm>
  );
}
