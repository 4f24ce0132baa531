import type { SFTP_TROUBLES } from "@/lib/contracts/protocol/server-status";
import { OperatorError } from "@/lib/platform/base/operator-error";

/** The connection is over, or cannot be made. A request that was under way may have been done. */
export class SftpLost extends OperatorError {
  constructor(
    readonly code: (typeof SFTP_TROUBLES)[number],
    message: string,
  ) {
    super(message);
  }
}
