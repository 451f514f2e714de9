/**
 * A shallow copy, with some fields changed. It is for what is copied again at every command: V8 gives each spread copy
 * of a spread copy a new shape, and that slows all the code that reads it.
 */
export const copied = <Value extends object>(value: Value, changes?: Partial<Value>): Value =>
  Object.assign({}, value, changes);
