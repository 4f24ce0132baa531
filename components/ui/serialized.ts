declare const holds: unique symbol;

/**
 * JSON text passed from a server component to a client component. React sends one string much
 * faster than many separate values.
 */
export type Serialized<Value> = string & { [holds]: Value };

export const serialize = <Value>(value: Value) => JSON.stringify(value) as Serialized<Value>;

export const deserialize = <Value>(serialized: Serialized<Value>) =>
  JSON.parse(serialized) as Value;
