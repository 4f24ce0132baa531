import type { ComponentProps } from "react";

export type LinkProps = ComponentProps<"a"> & {
  href: string;
  /** Replaces the current entry in the browser's history instead of adding one. */
  replace?: boolean;
  scroll?: boolean;
  /** Set it to false if the page must not be asked for before the link is followed. */
  prefetch?: boolean;
};

/**
 * A link within the site. A page has many, so each is a plain anchor with no script of its own.
 * `FollowLinks` prefetches them, and handles the clicks on all of them.
 */
export function Link({ replace, scroll = true, prefetch = true, ...anchor }: LinkProps) {
  const way = `${replace ? "replace " : ""}${scroll ? "" : "stay "}${prefetch ? "" : "late"}`;
  return <a data-link={way.trim()} {...anchor} />;
}
