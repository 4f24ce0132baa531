"use client";

import { useSearchParams } from "next/navigation";
import { useEffect, type ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import { replaceQuery } from "@/components/ui/query";

interface Props {
  /** The parameter of the address that names the item. */
  param: string;
  /** The item that the address named when the server rendered the page. */
  asset: string;
  /** Null if the item is not there to be chosen, as after selling its last copy. */
  name: string | null;
  children: ReactNode;
}

/** The dialog of the item that the address names. Closing it asks nothing of the server. */
export function ChosenItem({ param, asset, name, children }: Props) {
  const isAsked = useSearchParams().get(param) === asset;
  // The address is tidied, or the dialog would open by itself when a copy next arrives.
  useEffect(() => {
    if (isAsked && name === null) replaceQuery({ [param]: null });
  }, [isAsked, name, param]);
  if (!isAsked || name === null) return null;
  return (
    <Dialog label={name} onClose={() => replaceQuery({ [param]: null })}>
      {children}
    </Dialog>
  );
}
