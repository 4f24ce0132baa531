"use client";

import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { CopyField } from "@/components/ui/copy-field";
import { Field } from "@/components/ui/fields";
import type { FileAccess } from "@/lib/contracts/protocol/server-status";
import {
  abilitiesOf,
  commandOf,
  secretsFileOf,
  secretsOf,
  SET_UPS,
  splitAddress,
  type Connection,
} from "./set-ups";
import { Notice, ToneIcon } from "./state";

const randomPassword = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("");

const code = (text: ReactNode) => <code>{text}</code>;

function SetUpChoice({ access, choose }: { access: FileAccess; choose: (to: FileAccess) => void }) {
  const t = useTranslations("hosting");
  return (
    <fieldset className="grid grid-cols-1 gap-3">
      <legend className="sr-only">{t("where")}</legend>
      <div className="grid grid-cols-1 gap-2 sm:grid-cols-3">
        {SET_UPS.map((one) => (
          <label
            key={one}
            className="flex cursor-pointer gap-2 rounded-lg border border-seam p-2.5 text-sm has-checked:border-accent has-checked:bg-night"
          >
            <input
              type="radio"
              name="access"
              className="mt-0.5 size-4 shrink-0"
              checked={one === access}
              onChange={() => choose(one)}
            />
            <span className="grid content-start">
              <span className="font-bold">{t(`setUps.${one}.name`)}</span>
              <span className="text-xs text-muted">{t(`setUps.${one}.hint`)}</span>
            </span>
          </label>
        ))}
      </div>
      <ul className="grid grid-cols-1 gap-x-4 gap-y-1 text-sm sm:grid-cols-2">
        {abilitiesOf(access).map(({ name, isPossible }) => (
          <li key={name} className={`flex gap-1.5 ${isPossible ? "" : "text-muted"}`}>
            <ToneIcon tone={isPossible ? "good" : "off"} />
            <span className="sr-only">{t(isPossible ? "yes" : "no")}</span>
            <span className={isPossible ? "" : "line-through"}>{t(`abilities.${name}`)}</span>
          </li>
        ))}
      </ul>
    </fieldset>
  );
}

export function ConnectSteps({ server, siteUrl }: Pick<Connection, "server" | "siteUrl">) {
  const t = useTranslations();
  const [password] = useState(randomPassword);
  const [access, setAccess] = useState<FileAccess>("local");
  const [addresses, setAddresses] = useState({ local: "", sftp: "", none: "" });
  const [user, setUser] = useState("");
  const address = addresses[access];
  const connection = { access, siteUrl, server, address, user };
  const isRemote = access !== "local";
  const isMistyped = address.trim() !== "" && !splitAddress(address);
  const properties = [
    "enable-rcon=true",
    ...(isRemote ? ["rcon.port=25575"] : []),
    `rcon.password=${password}`,
    "broadcast-rcon-to-ops=false",
  ];
  const file = secretsFileOf(connection);
  const typed = { autoComplete: "off", autoCapitalize: "off", spellCheck: false, maxLength: 300 };
  return (
    <>
      <SetUpChoice access={access} choose={setAccess} />
      {isRemote && (
        <ul>
          <Notice tone="warning">{t("hosting.clearText")}</Notice>
        </ul>
      )}
      <ol className="grid list-decimal grid-cols-1 gap-4 pl-5 marker:font-bold marker:text-accent">
        <li className="space-y-2">
          <p>{t.rich(isRemote ? "hosting.rcon" : "serverForms.connect.rcon", { code })}</p>
          <CopyField isCode label="server.properties" value={properties.join("\n")} />
        </li>
        {isRemote && (
          <li className="space-y-2">
            <p>{t.rich(`hosting.secrets.${access}`, { code, file })}</p>
            <CopyField isCode label={file} value={secretsOf(connection, password)} />
            <p className="text-sm text-muted">{t("serverForms.connect.once")}</p>
          </li>
        )}
        <li className="space-y-2">
          <p>{t(isRemote ? "hosting.run" : "serverForms.connect.run")}</p>
          {isRemote && (
            <div className="grid grid-cols-1 gap-2 sm:grid-cols-2">
              <Field
                {...typed}
                label={t(`hosting.address.${access}`)}
                placeholder={`node.example.org:${access === "sftp" ? 2022 : 25_575}`}
                value={address}
                aria-invalid={isMistyped}
                hint={isMistyped && <span className="text-bad">{t("hosting.mistyped")}</span>}
                onChange={({ target }) => setAddresses({ ...addresses, [access]: target.value })}
              />
              {access === "sftp" && (
                <Field
                  {...typed}
                  label={t("hosting.user")}
                  value={user}
                  onChange={({ target }) => setUser(target.value)}
                />
              )}
            </div>
          )}
          <CopyField
            isCode
            label={t("serverForms.connect.command")}
            value={commandOf(connection)}
          />
          {!isRemote && <p className="text-sm text-muted">{t("serverForms.connect.once")}</p>}
        </li>
      </ol>
      <details className="text-sm">
        <summary className="cursor-pointer py-1 text-muted">
          {t("serverForms.connect.keyAlone")}
        </summary>
        <CopyField label={t("serverForms.connect.key")} value={server.key} />
      </details>
    </>
  );
}
