import type { ComponentProps } from "react";

export type LinkProps = ComponentProps<"a"> & {
  href: string;
  /** Replaces the current entry in the browser's history instead of adding one. */
  replace?: boolean;
  scroll?: boolean;
};

/**
 * A link within the site. A page has many, so each is a plain anchor with no script of its own.
 * `FollowLinks` handles the clicks on all of them.
 */
export function Link({ replace, scroll = true, ...anchor }: LinkProps) {
  const way = [replace ? "replace" : "", scroll ? "" : "stay"];
  return <a data-link={way.join(" ").trim()} {...anchor} />;
}
