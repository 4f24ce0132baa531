declare const holds: unique symbol;

/** Plain data on its way to a client component. React sends one string far faster than many values. */
export type Serialized<Value> = string & { [holds]: Value };

export const serialize = <Value>(value: Value) => JSON.stringify(value) as Serialized<Value>;

export const deserialize = <Value>(serialized: Serialized<Value>) =>
  JSON.parse(serialized) as Value;
