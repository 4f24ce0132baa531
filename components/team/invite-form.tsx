"use client";

import { useTranslations } from "next-intl";
import { ActionForm, SubmitButton } from "@/components/ui/action-form";
import { CopyField } from "@/components/ui/copy-field";
import { Checkbox, Field, SelectField } from "@/components/ui/fields";
import { RIGHTS } from "@/lib/platform/base/actor";
import { inviteMember } from "./actions";

export function InviteForm() {
  const t = useTranslations();
  return (
    <ActionForm
      action={inviteMember}
      className="group grid gap-4"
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
      {/* An admin has every right, so there is nothing to choose for one. */}
      <fieldset className="text-sm group-has-[option[value=admin]:checked]:hidden">
        <legend className="font-bold">{t("team.mayAlso")}</legend>
        {RIGHTS.map((right) => (
          <Checkbox
            key={right}
            name="rights"
            value={right}
            label={t(`team.rights.${right}`)}
            className="font-normal!"
          />
        ))}
      </fieldset>
      <SubmitButton>{t("team.create")}</SubmitButton>
    </ActionForm>
  );
}
