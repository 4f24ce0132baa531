import type { ReactNode } from "react";

/** The look of the banner, which its preview shares. `children` is the button that dismisses it. */
export function BannerBar({
  text,
  link,
  children,
}: {
  text: string;
  link: ReactNode;
  children: ReactNode;
}) {
  return (
    <div className="mx-auto flex max-w-6xl items-start gap-1 pr-1 pl-4 text-sm">
      <p className="min-w-0 flex-1 py-2.5 font-bold wrap-anywhere sm:pl-8 sm:text-center">
        {text} {link}
      </p>
      {children}
    </div>
  );
}

export const BANNER_GROUND = "border-b border-accent/40 bg-accent/15";
export const BANNER_CROSS =
  "grid size-10 shrink-0 place-items-center rounded-lg text-xl text-muted";
