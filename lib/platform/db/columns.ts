import { bigint, customType, timestamp } from "drizzle-orm/pg-core";

export const instant = (name: string) => timestamp(name, { withTimezone: true });

/** A bigint whose values stay exact as JavaScript numbers. */
export const wholeNumber = (name: string) => bigint(name, { mode: "number" });

export const serialId = () => wholeNumber("id").primaryKey().generatedByDefaultAsIdentity();

/** One driver returns a Buffer, the other a plain Uint8Array. */
export const bytes = customType<{ data: Buffer; driverData: Uint8Array }>({
  dataType: () => "bytea",
  fromDriver: (value) => Buffer.from(value.buffer, value.byteOffset, value.byteLength),
});
