import { useTranslations } from "next-intl";
import { useEffect, useRef, useState } from "react";
import { callRoute } from "@/components/ui/call-route";
import { toast } from "@/components/ui/toast";
import type { FailureCode } from "@/lib/platform/base/attempt";
import type { GameMove } from "@/lib/platform/site/demo-game";
import { playMove } from "./actions";
import type { GameView } from "./game-view";

const POLL_MS = 400;

export type Play = (move: GameMove) => void;

/** Follows the simulated player's screen while the tab is visible. */
export function useGame() {
  const t = useTranslations("failure");
  const [view, setView] = useState<GameView | null>(null);
  const [failure, setFailure] = useState<FailureCode | null>(null);
  const lookNow = useRef(() => {});

  useEffect(() => {
    let isLooking = false;
    async function look() {
      if (isLooking || document.hidden) return;
      isLooking = true;
      const result = await callRoute<GameView>("/api/demo-game");
      isLooking = false;
      setFailure(result.ok ? null : result.code);
      if (result.ok) setView(result.value);
    }
    lookNow.current = () => void look();
    lookNow.current();
    const timer = setInterval(lookNow.current, POLL_MS);
    return () => clearInterval(timer);
  }, []);

  const play: Play = (move) =>
    void playMove(move).then(
      (result) => (result.ok ? lookNow.current() : toast(t(result.code), true)),
      () => toast(t("network_error"), true),
    );

  return { view, failure, play };
}
