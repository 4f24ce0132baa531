import type { Bridge } from "../tables";

export type Judged = Pick<Bridge, "verdict">;

/** Where a bridge's last validation failed, and why. */
export const faultOf = ({ verdict }: Judged) => (verdict && "at" in verdict ? verdict : undefined);
