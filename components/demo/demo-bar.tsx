"use client";

import { Swords, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { lazy, Suspense, useRef, useState } from "react";
import { Link } from "@/components/ui/link";

// Loaded on demand, so that a real site's pages do not carry it.
const GamePanel = lazy(() => import("./game-panel"));

/**
 * Says that the site is a demo, and opens its game. The game stays open across pages, so that a
 * visitor can watch the site and the game react to each other.
 */
export function DemoBar({ hasGame }: { hasGame: boolean }) {
  const t = useTranslations();
  const [isOpen, setOpen] = useState(false);
  const play = useRef<HTMLButtonElement>(null);
  function close() {
    setOpen(false);
    play.current?.focus({ preventScroll: true });
  }
  const closeOnEscape = ({ key }: { key: string }) => isOpen && key === "Escape" && close();
  return (
    <>
      <aside className="demo-bar" onKeyDown={closeOnEscape}>
        <span className="max-sm:hidden">{t("shell.demo")}</span>
        <span className="sm:hidden">{t("shell.demoShort")}</span>
        <Link href="/login" className="link">
          {t("shell.demoSwitch")}
        </Link>
        {hasGame && (
          <button
            ref={play}
            aria-expanded={isOpen}
            className="button button-primary min-h-6.5 gap-1.5 px-2.5 py-0 max-sm:ml-auto"
            onClick={() => setOpen(!isOpen)}
          >
            <Swords size={14} /> {t("demoGame.play")}
          </button>
        )}
      </aside>
      {isOpen && (
        <aside aria-label={t("demoGame.title")} className="game-dock" onKeyDown={closeOnEscape}>
          <p className="flex shrink-0 items-center justify-between bg-leather pl-3 text-lg font-display text-accent">
            {t("demoGame.title")}
            <button
              aria-label={t("demoGame.hide")}
              className="grid size-10 cursor-pointer place-items-center -outline-offset-2 hover:text-ink"
              onClick={close}
            >
              <X size={20} />
            </button>
          </p>
          <Suspense>
            <GamePanel />
          </Suspense>
        </aside>
      )}
    </>
  );
}
