"use client";

import { useRouter } from "next/navigation";
import { createContext, use, useEffect, useState, type ReactNode } from "react";
import { LoadingBar } from "@/components/ui/loading-bar";

// An address holds a name, and a name may pass to someone else while its page is open.

const FirstPlayer = createContext<string | null>(null);

/** For the layout of `players/[name]`, which lives for as long as the address keeps that name. */
export function RememberPlayer({ uuid, children }: { uuid: string; children: ReactNode }) {
  const [first] = useState(uuid);
  return <FirstPlayer value={first}>{children}</FirstPlayer>;
}

interface Props {
  uuid: string;
  /** The handle to put in the address, which has a former name. */
  movedTo: string | null;
  children: ReactNode;
}

/** Shows a page only if it is about the remembered player, and otherwise goes to theirs. */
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
