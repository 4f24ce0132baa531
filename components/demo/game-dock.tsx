"use client";

import { ChevronDown, Swords } from "lucide-react";
import { useTranslations } from "next-intl";
import { lazy, Suspense, useState } from "react";

// Loaded on demand, so that a real site's pages do not carry it.
const GamePanel = lazy(() => import("./game-panel"));

/**
 * The demo's game panel. It stays open across pages, so that a visitor can watch the site and the
 * game react to each other.
 */
export function GameDock() {
  const t = useTranslations("demoGame");
  const [isOpen, setOpen] = useState(false);
  return (
    <aside
      aria-label={t("title")}
      data-open={isOpen || undefined}
      className="game-dock"
      onKeyDown={(event) => {
        if (event.key !== "Escape") return;
        setOpen(false);
        event.currentTarget.querySelector("button")?.focus();
      }}
    >
      <button
        aria-expanded={isOpen}
        className="flex min-h-10 shrink-0 cursor-pointer items-center gap-2 bg-leather px-3 font-display text-lg text-gold -outline-offset-2 hover:text-ink"
        onClick={() => setOpen(!isOpen)}
      >
        <Swords size={18} /> {t(isOpen ? "title" : "play")}
        {isOpen && <ChevronDown size={20} className="ml-auto" />}
      </button>
      <Suspense>{isOpen && <GamePanel />}</Suspense>
    </aside>
  );
}
