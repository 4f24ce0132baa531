"use client";

import type { ComponentProps } from "react";
import { Select } from "./fields";
import { deserialize, type Serialized } from "./serialized";

type Props = ComponentProps<typeof Select>;

/** A `Select` for a server component on a busy page. */
export function SerializedSelect({
  options,
  ...select
}: Omit<Props, "options"> & { options: Serialized<Props["options"]> }) {
  return <Select options={deserialize(options)} {...select} />;
}
