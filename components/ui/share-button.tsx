"use client";

import { Check, Share2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { CopyField } from "./copy-field";

type Outcome = "shared" | "copied" | "failed";

async function share(url: string): Promise<Outcome> {
  try {
    await navigator.share({ url });
    return "shared";
  } catch (error) {
    // The player closed the share sheet. Any other error means that the device has none.
    if (error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name))
      return "shared";
  }
  try {
    await navigator.clipboard.writeText(url);
    return "copied";
  } catch {
    return "failed";
  }
}

/**
 * Opens the device's share sheet, or else copies the address. Over plain http a browser allows
 * neither, so the button gives way to a field that holds the address.
 */
export function ShareButton({ address, text }: { address: string; text: string }) {
  const t = useTranslations("common");
  const [outcome, setOutcome] = useState<Outcome>();
  if (outcome === "failed") return <CopyField label={text} value={address} />;
  return (
    <button
      type="button"
      className="button"
      aria-live="polite"
      onClick={() => void share(address).then(setOutcome)}
    >
      {outcome === "copied" ? <Check size={16} /> : <Share2 size={16} />}
      {outcome === "copied" ? t("linkCopied") : text}
    </button>
  );
}
