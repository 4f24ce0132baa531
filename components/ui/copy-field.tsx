"use client";

import { useTranslations } from "next-intl";
import { useRef, useState } from "react";

interface Props {
  label: string;
  value: string;
  /** Shows the whole value in a monospaced box that wraps, instead of on one line. */
  isCode?: boolean;
}

export function CopyField({ label, value, isCode }: Props) {
  const t = useTranslations("common");
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<string | null>(null);

  async function copy() {
    input.current?.select();
    // Plain http has no clipboard API.
    if (isSecureContext) await navigator.clipboard.writeText(value);
    else document.execCommand("copy");
    setCopied(value);
  }

  const field = { readOnly: true, "aria-label": label, value };
  return (
    <div className="flex items-start gap-2">
      {isCode ? (
        <textarea
          ref={input}
          {...field}
          rows={4}
          className="input field-sizing-content resize-none py-2.5 font-mono text-xs break-all"
        />
      ) : (
        <input ref={input} {...field} className="input text-sm" />
      )}
      <button type="button" className="button" onClick={() => void copy()}>
        {t(copied === value ? "copied" : "copy")}
      </button>
    </div>
  );
}
