import type { Bridge } from "../tables";

/** Where a bridge's last validation failed, and why. */
export const faultOf = ({ verdict }: Pick<Bridge, "verdict">) =>
  verdict && "at" in verdict ? verdict : undefined;

export type Fault = NonNullable<ReturnType<typeof faultOf>>;
