"use client";

import { useState } from "react";
import { useOutageRetry } from "@/components/shell/use-outage-retry";
import "./globals.css";

/**
 * Shown when the root layout fails. The translations are then missing too, so the text is written
 * here in both languages.
 */
export default function GlobalError() {
  useOutageRetry();
  // The config is out of reach, but a page that was already open still has its theme.
  const [theme] = useState(() =>
    typeof document === "undefined" ? undefined : document.documentElement.dataset.theme,
  );
  return (
    <html lang="en" data-theme={theme}>
      <body className="grid min-h-dvh place-content-center justify-items-center gap-4 p-6 text-center font-[system-ui] text-ink">
        <title>Classeur</title>
        <p>The site is unavailable for a moment. Your cards are safe.</p>
        <p lang="fr">Le site est momentanément indisponible. Vos cartes sont en sécurité.</p>
        <button className="button button-primary" onClick={() => location.reload()}>
          Try again · <span lang="fr">Réessayer</span>
        </button>
      </body>
    </html>
  );
}
