"use client";

import { useEffect, useState } from "react";
import { Link } from "@/components/ui/link";
import type { Personal } from "@/components/ui/personal";
import { usePersonal } from "@/components/ui/use-personal";
import { BANNER_COOKIE } from "@/lib/core/announcements/dismissal";
import { BANNER_CROSS, BANNER_GROUND, BannerBar } from "./banner-bar";

/** A longer delay overflows, and the timer would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

interface Props {
  id: number;
  text: string;
  link: string | null;
  endsInMs: Personal<number | null>;
  labels: { banner: string; more: string; dismiss: string };
}

export function Banner({ id, text, link, labels, ...props }: Props) {
  const [isGone, setGone] = useState(false);
  const endsInMs = usePersonal(props.endsInMs);
  useEffect(() => {
    if (typeof endsInMs !== "number" || endsInMs > LONGEST_TIMER_MS) return;
    const timer = setTimeout(() => setGone(true), endsInMs);
    return () => clearTimeout(timer);
  }, [endsInMs]);
  if (isGone) return null;

  // With a cookie, the server leaves the banner out of later pages, so it never flashes on them.
  function dismiss() {
    document.cookie = `${BANNER_COOKIE}=${id}; path=/; max-age=31536000; samesite=lax`;
    setGone(true);
  }

  const more = link && (
    <Link href={link} rel="noreferrer" className="whitespace-nowrap underline underline-offset-2">
      {labels.more}
    </Link>
  );
  return (
    <aside aria-label={labels.banner} className={BANNER_GROUND}>
      <BannerBar text={text} link={more}>
        <button
          type="button"
          aria-label={labels.dismiss}
          className={`${BANNER_CROSS} cursor-pointer -outline-offset-2 hover:text-ink`}
          onClick={dismiss}
        >
          ×
        </button>
      </BannerBar>
    </aside>
  );
}
