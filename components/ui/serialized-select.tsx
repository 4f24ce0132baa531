"use client";

import type { ComponentProps } from "react";
import { Select } from "./fields";
import { deserialize, type Serialized } from "./serialized";

type Props = ComponentProps<typeof Select>;

/** A `Select` whose options are sent as one string, which is faster from a server component. */
export function SerializedSelect({
  options,
  ...select
}: Omit<Props, "options"> & { options: Serialized<Props["options"]> }) {
  return <Select options={deserialize(options)} {...select} />;
}
