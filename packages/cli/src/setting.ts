import { type Command, InvalidArgumentError, Option } from 'commander';

/** Turns a flag's or a variable's text into a value, or throws an error that says what is expected. */
export type Reader<Value> = (text: string, previous?: Value) => Value;

export interface Setting {
  flags: string;
  help: string;
  shownDefault?: string | number;
  /** The variables that can give it, in order of precedence. By default `BAIZE_` and the flag's name. */
  variables?: string[];
  /** Absent for a switch. */
  read?: (text: string, previous: never) => unknown;
}

function readSwitch(text: string): boolean {
  if (/^(1|true|yes|on)$/i.test(text)) return true;
  if (/^(0|false|no|off)$/i.test(text)) return false;
  throw new Error('It must be true or false.');
}

export const wholeNumber =
  (min: number, max: number): Reader<number> =>
  (text) => {
    const value = /^[+-]?\d+$/.test(text.trim()) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };

export const nonEmpty: Reader<string> = (text) => {
  if (text.trim() === '') throw new Error('It must not be empty.');
  return text;
};

/**
 * Adds a flag that an environment variable can also give; an empty variable counts as unset. A bad value is a usage
 * error that names the flag or the variable, but not the value, which may be a secret.
 */
function addSetting(command: Command, { flags, help, shownDefault, variables, read }: Setting): void {
  const option = new Option(flags);
  const key = option.attributeName();
  const names = variables ?? [
    `BAIZE_${option.name().replace(/^no-/, '').replaceAll('-', '_').toUpperCase()}`,
  ];
  const notes = [shownDefault !== undefined && `default: ${shownDefault}`, `env: ${names.join(', ')}`].filter(
    Boolean,
  );
  option.description = `${help} (${notes.join('; ')})`;
  const readAs = (source: string, text: string, previous?: unknown): unknown => {
    try {
      return ((read ?? readSwitch) as Reader<unknown>)(text, previous);
    } catch (error) {
      return command.error(`error: ${source} is not valid. ${(error as Error).message}`);
    }
  };
  if (read) option.argParser((text, previous) => readAs(`--${option.name()}`, text, previous));
  command.addOption(option).hook('preAction', () => {
    const name = names.find((candidate) => process.env[candidate]);
    if (!name || command.getOptionValueSource(key) === 'cli') return;
    command.setOptionValueWithSource(key, readAs(name, process.env[name] ?? ''), 'env');
  });
}

export function addSettings(command: Command, settings: Setting[]): Command {
  for (const setting of settings) addSetting(command, setting);
  return command;
}
