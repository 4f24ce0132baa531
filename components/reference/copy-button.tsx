"use client";

import { Check, Copy } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";

/** Copies the `<pre>` of the `<figure>` that contains this button. */
export function CopyButton() {
  const t = useTranslations("common");
  const [copied, setCopied] = useState(false);

  async function copy(button: HTMLElement) {
    const code = button.closest("figure")?.querySelector("pre");
    if (!code) return;
    // Plain http has no clipboard API.
    if (isSecureContext) await navigator.clipboard.writeText(code.textContent);
    else {
      getSelection()?.selectAllChildren(code);
      document.execCommand("copy");
    }
    setCopied(true);
  }

  return (
    <button
      type="button"
      className="-my-1.5 -mr-2 inline-flex min-h-8 cursor-pointer items-center gap-1.5 rounded-md px-2 hover:text-ink"
      onClick={({ currentTarget }) => void copy(currentTarget)}
      onBlur={() => setCopied(false)}
    >
      {copied ? <Check size={14} /> : <Copy size={14} />}
      {t(copied ? "copied" : "copy")}
    </button>
  );
}
