"use client";

import type { ComponentProps } from "react";
import { Select } from "./fields";
import { unpack, type Packed } from "./packed";

type Props = ComponentProps<typeof Select>;

/** A `Select` for a server component on a busy page. */
export function PackedSelect({
  options,
  ...select
}: Omit<Props, "options"> & { options: Packed<Props["options"]> }) {
  return <Select options={unpack(options)} {...select} />;
}
