"use client";

import { useRouter } from "next/navigation";
import { createContext, use, useEffect, useState, type ReactNode } from "react";
import { LoadingBar } from "@/components/ui/loading-bar";

// The UUID of the player whom the page showed first. A URL holds a name, and the name may pass to
// another player while the page is open.

const FirstPlayer = createContext<string | null>(null);

/**
 * Remembers the first `uuid` that it is given. It belongs in the layout of `players/[name]`, which
 * stays mounted for as long as the URL keeps that name.
 */
export function RememberPlayer({ uuid, children }: { uuid: string; children: ReactNode }) {
  const [first] = useState(uuid);
  return <FirstPlayer value={first}>{children}</FirstPlayer>;
}

interface Props {
  uuid: string;
  /** The player's current handle, if the URL has a former name and must be corrected. */
  movedTo: string | null;
  children: ReactNode;
}

/**
 * Shows the page if it is about the remembered player. If the name has passed to someone else, it
 * goes to the remembered player's page instead.
 */
export function SamePlayer({ uuid, movedTo, children }: Props) {
  const router = useRouter();
  const first = use(FirstPlayer) ?? uuid;
  const handle = first === uuid ? movedTo : first;
  useEffect(() => {
    if (!handle) return;
    const path = location.pathname.replace(/\/players\/[^/]+/, () => `/players/${handle}`);
    router.replace(path + location.search, { scroll: false });
  }, [handle, router]);
  return first === uuid ? children : <LoadingBar />;
}
