"use client";

import { useTranslations } from "next-intl";
import { ActionForm, SubmitButton } from "@/components/ui/action-form";
import { CopyField } from "@/components/ui/copy-field";
import { Field, SelectField } from "@/components/ui/fields";
import { inviteMember } from "./actions";

export function InviteForm() {
  const t = useTranslations();
  return (
    <ActionForm
      action={inviteMember}
      done={(link) => (
        <>
          <CopyField label={t("team.link")} value={link} />
          <p className="mt-2 text-sm text-muted">{t("team.linkHint")}</p>
        </>
      )}
    >
      <Field label={t("team.name")} name="name" autoComplete="off" maxLength={32} required />
      <SelectField
        label={t("team.role")}
        name="role"
        options={[
          ["staff", t("role.staff")],
          ["admin", t("role.admin")],
        ]}
      />
      <SubmitButton>{t("team.create")}</SubmitButton>
    </ActionForm>
  );
}
