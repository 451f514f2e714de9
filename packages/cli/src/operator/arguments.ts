import { InvalidArgumentError } from 'commander';

/** A commander parser for a whole number, whose mistakes count as usage errors. */
export const between =
  (min: number, max: number) =>
  (text: string): number => {
    const value = /^[+-]?\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
