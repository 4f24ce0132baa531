import { Lock } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { CommandButton } from "@/components/ui/command-form";
import { TRADE_LOCK_MS } from "@/lib/platform/base/limits";
import { step } from "./actions";
import type { Room } from "./room";

/**
 * Locks the Confirm button for a moment after a change. The wait starts when this browser shows the
 * change, so that a slow connection does not shorten it.
 */
function useIsLocked(lastChange: number | null): boolean {
  const [waitedFor, setWaitedFor] = useState<number | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setWaitedFor(lastChange), TRADE_LOCK_MS);
    return () => clearTimeout(timer);
  }, [lastChange]);
  return lastChange !== null && lastChange !== waitedFor;
}

export function TradeControls({ room, canConfirm }: { room: Room; canConfirm: boolean }) {
  const t = useTranslations("trades");
  const { id, revision, status, sides } = room;
  const isLocked = useIsLocked(room.lastChange);
  const button = (name: "accept" | "refuse" | "unconfirm", className = "") => (
    <CommandButton action={step} input={{ id, step: name }} className={className}>
      {t(name)}
    </CommandButton>
  );
  const confirm = (
    <CommandButton
      action={step}
      input={{ id, step: "confirm", revision, refuseIfLocked: true }}
      isDisabled={isLocked || !canConfirm}
      className="button-primary"
    >
      {isLocked && <Lock size={16} />} {t("confirm")}
    </CommandButton>
  );
  const isIncoming = status === "incoming";
  // Each next step takes the place of the last one, so that the button keeps the focus.
  const next = sides.give.confirmed ? button("unconfirm") : confirm;
  return (
    <>
      {isIncoming && button("refuse", "button-danger")}
      {isIncoming ? button("accept", "button-primary") : next}
    </>
  );
}
