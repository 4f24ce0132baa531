"use client";

import { useSearchParams } from "next/navigation";
import { useEffect, type ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import { replaceQuery } from "@/components/ui/query";

const close = () => replaceQuery({ card: null });

interface Props {
  /** The card that the address named when the server rendered the page. */
  asset: string;
  /** Null if the vault does not hold it, as after selling its last copy. */
  name: string | null;
  children: ReactNode;
}

/** The dialog of the card that the address names. Closing it asks nothing of the server. */
export function ChosenCard({ asset, name, children }: Props) {
  const isAsked = useSearchParams().get("card") === asset;
  // The address is tidied, or the dialog would open by itself when a copy next arrives.
  useEffect(() => {
    if (isAsked && name === null) close();
  }, [isAsked, name]);
  if (!isAsked || name === null) return null;
  return (
    <Dialog label={name} onClose={close}>
      {children}
    </Dialog>
  );
}
