"use client";

import { useTranslations } from "next-intl";
import { use, useState, type ComponentProps } from "react";
import { CommandForm } from "@/components/ui/command-form";
import { CloseDialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/fields";
import { MAX_ADDRESS_LENGTH } from "@/lib/platform/base/limits";
import { addServer, replaceKey, setPushAddress } from "./actions";
import { useShowKey } from "./key-dialog";

const AS_TYPED = { autoComplete: "off", spellCheck: false } satisfies ComponentProps<"input">;

function useKeyHandover(): ReturnType<typeof useShowKey> {
  const [close, show] = [use(CloseDialog), useShowKey()];
  return (made) => {
    close();
    show(made);
  };
}

export function AddServerForm() {
  const t = useTranslations("serverForms");
  const [name, setName] = useState("");
  return (
    <CommandForm action={addServer} input={{ name }} submit={t("create")} onDone={useKeyHandover()}>
      <Field
        {...AS_TYPED}
        label={t("name")}
        hint={t("nameHint")}
        value={name}
        onChange={(event) => setName(event.target.value)}
        required
      />
    </CommandForm>
  );
}

export function NewKeyForm({ id }: { id: number }) {
  const t = useTranslations("serverForms");
  return (
    <CommandForm action={replaceKey} input={{ id }} submit={t("makeKey")} onDone={useKeyHandover()}>
      <p className="text-muted">{t("newKeyHint")}</p>
    </CommandForm>
  );
}

export function PushAddressForm({ id, current }: { id: number; current: string }) {
  const t = useTranslations("serverForms");
  const [address, setAddress] = useState(current);
  return (
    <CommandForm action={setPushAddress} input={{ id, address }} submit={t("save")}>
      <p className="text-muted">
        {t.rich("addressLead", {
          code: (text) => <code className="whitespace-nowrap">{text}</code>,
        })}
      </p>
      <Field
        {...AS_TYPED}
        label={t("address")}
        hint={t("addressHint")}
        placeholder="10.0.0.5:8765"
        value={address}
        onChange={(event) => setAddress(event.target.value)}
        maxLength={MAX_ADDRESS_LENGTH}
      />
    </CommandForm>
  );
}
