// An event id of the form `seq:<name>:<number>` means what any other id means. The site only stores
// it differently: consecutive numbers under one name take the room of a single id. A site that does
// not know this form stores the id like any other, so a sender need not ask which site it has.

/** A number has no leading zero, so that two different ids never stand for the same number. */
const NUMBERED_ID = /^seq:([\w-]{1,64}):(0|[1-9]\d{0,14})$/;

/** What the ids of a sequence start with. A colon and the event's number follow. */
export const sequenceStem = (name: string): string => `seq:${name}`;

export function readNumberedId(id: string): { sequence: string; number: number } | undefined {
  const [, sequence, number] = NUMBERED_ID.exec(id) ?? [];
  return sequence ? { sequence, number: Number(number) } : undefined;
}
