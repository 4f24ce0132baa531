import type { ComponentProps, ReactNode } from "react";
import { CommandForm, DialogButton } from "@/module-kit/ui";

type Props = Omit<ComponentProps<typeof DialogButton>, "children"> &
  Pick<ComponentProps<typeof CommandForm>, "action" | "input" | "submit"> & {
    done?: string;
    /** What the command will do. */
    children: ReactNode;
  };

/** A button whose command runs only once a dialog has said what it does. */
export function Confirm({ action, input, submit, done, children, ...button }: Props) {
  return (
    <DialogButton {...button}>
      <CommandForm action={action} input={input} submit={submit} done={done}>
        {children}
      </CommandForm>
    </DialogButton>
  );
}
