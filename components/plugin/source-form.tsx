"use client";

import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { Failure } from "@/components/ui/failure";
import { Field, SelectField } from "@/components/ui/fields";
import { useCommand } from "@/components/ui/use-command";
import { WholeNumberField } from "@/components/ui/whole-number-field";
import type { ShownSource } from "@/lib/tcg-plugin/mirror/source";
import { connect } from "./actions";

const KINDS = ["bridge", "mysql", "file"] as const;
const TLS = ["off", "verified", "unverified"] as const;

interface Props {
  saved: ShownSource | undefined;
  servers: { id: number; name: string }[];
  next: string;
}

function MysqlFields({ saved }: Pick<Props, "saved">) {
  const t = useTranslations("pluginForms.source");
  const last = saved?.kind === "mysql" ? saved : undefined;
  const plain = { required: true, autoComplete: "off", spellCheck: false };
  return (
    <div className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-3">
      <Field
        {...plain}
        name="host"
        label={t("host")}
        hint={t("hostHint")}
        pattern="\s*[\w.:\-]+\s*"
        defaultValue={last?.host}
      />
      <WholeNumberField
        name="port"
        label={t("port")}
        min={1}
        max={65535}
        defaultValue={last?.port ?? 3306}
      />
      <Field
        {...plain}
        name="database"
        label={t("database")}
        maxLength={64}
        defaultValue={last?.database}
      />
      <Field
        {...plain}
        name="user"
        label={t("user")}
        hint={t("userHint")}
        maxLength={128}
        defaultValue={last?.user}
      />
      <Field
        name="password"
        type="password"
        autoComplete="new-password"
        maxLength={256}
        label={t("password")}
        hint={t(last ? "passwordKept" : "passwordHint")}
      />
      <SelectField
        name="tls"
        label={t("tls.label")}
        defaultValue={last?.tls}
        options={TLS.map((one) => [one, t(`tls.${one}`)])}
      />
    </div>
  );
}

export function SourceForm({ saved, servers, next }: Props) {
  const t = useTranslations("pluginForms.source");
  const router = useRouter();
  const { run, failure, isPending } = useCommand(connect);
  const [kind, setKind] = useState(saved?.kind ?? (servers.length > 0 ? "bridge" : "mysql"));
  const hasNoBridge = kind === "bridge" && servers.length === 0;
  return (
    <form
      // If the form were submitted before its script loaded, a GET would put the password in the
      // URL.
      method="post"
      className="grid grid-cols-1 gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        const source = Object.fromEntries(new FormData(event.currentTarget));
        if (!isPending && !hasNoBridge) run(source, () => router.push(next));
      }}
    >
      <div
        role="radiogroup"
        aria-label={t("kind")}
        className="grid grid-cols-1 gap-2 md:grid-cols-3"
      >
        {KINDS.map((one) => (
          <label
            key={one}
            className="flex cursor-pointer gap-2.5 rounded-lg border border-seam bg-night p-3 text-sm has-checked:border-accent"
          >
            <input
              type="radio"
              name="kind"
              value={one}
              checked={kind === one}
              onChange={() => setKind(one)}
              className="mt-0.5 size-4 shrink-0"
            />
            <span>
              <b className="block">{t(`kinds.${one}.title`)}</b>
              <span className="text-muted">{t(`kinds.${one}.text`)}</span>
            </span>
          </label>
        ))}
      </div>
      {kind === "mysql" && <MysqlFields saved={saved} />}
      {kind === "file" && (
        <Field
          required
          name="path"
          spellCheck={false}
          maxLength={1000}
          label={t("path")}
          placeholder="/srv/minecraft/plugins/TCG/data.db"
          defaultValue={saved?.kind === "file" ? saved.path : ""}
        />
      )}
      {hasNoBridge && <p className="text-sm text-gold">{t("noBridge")}</p>}
      {kind === "bridge" && !hasNoBridge && (
        <SelectField
          name="server"
          className="max-w-xs"
          label={t("server")}
          defaultValue={saved?.kind === "bridge" ? saved.server : undefined}
          options={servers.map(({ id, name }) => [String(id), name])}
        />
      )}
      {failure && <Failure code={failure} />}
      <button
        className="button button-primary justify-self-start"
        aria-disabled={isPending || hasNoBridge}
      >
        {t(isPending ? "connecting" : "connect")}
      </button>
    </form>
  );
}
