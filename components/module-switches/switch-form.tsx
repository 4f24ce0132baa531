"use client";

import { useState, type ReactNode } from "react";
import { ActionForm, SubmitButton, type FormAction } from "@/components/ui/action-form";
import { isRepeatClick, TitledDialog } from "@/components/ui/dialog";
import { setModule } from "./actions";

interface Props {
  id: string;
  isOn: boolean;
  /** Already translated by the page. */
  texts: Record<"switch" | "question" | "confirm" | "keep", string>;
  /** The module's links. */
  children: ReactNode;
}

export function SwitchForm({ id, isOn, texts, children }: Props) {
  const [warning, setWarning] = useState<string | null>(null);
  const action: FormAction = async (last, form) => {
    const answer = await setModule(last, form);
    setWarning(answer.ok ? answer.value.warning : null);
    return answer;
  };
  return (
    <ActionForm action={action} className="flex flex-wrap items-center gap-2">
      <input type="hidden" name="id" value={id} />
      <input type="hidden" name="to" value={isOn ? "off" : "on"} />
      {children}
      <SubmitButton
        className={`ml-auto ${isOn ? "button-danger" : "button-primary"}`}
        onClick={(event) => isRepeatClick(event) && event.preventDefault()}
      >
        {texts.switch}
      </SubmitButton>
      {warning && isOn && (
        <TitledDialog title={texts.question} onClose={() => setWarning(null)}>
          <p className="mb-4 wrap-anywhere">{warning}</p>
          <div className="flex flex-wrap justify-end gap-2">
            <button type="button" className="button" onClick={() => setWarning(null)}>
              {texts.keep}
            </button>
            <SubmitButton
              name="confirmed"
              className="button-danger"
              onClick={(event) => isRepeatClick(event) && event.preventDefault()}
            >
              {texts.confirm}
            </SubmitButton>
          </div>
        </TitledDialog>
      )}
    </ActionForm>
  );
}
