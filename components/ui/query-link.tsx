"use client";

import { useSearchParams } from "next/navigation";
import { Link, type LinkProps } from "./link";
import { withQuery, type QueryChanges } from "./query";

/** A link to this page with some of its query changed. */
export function QueryLink({ set, ...props }: Omit<LinkProps, "href"> & { set: QueryChanges }) {
  return <Link scroll={false} {...props} href={withQuery(useSearchParams(), set)} />;
}
