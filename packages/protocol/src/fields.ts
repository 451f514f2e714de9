import { GAME_IDS, isBlankName, MAX_CHIPS } from '@baize/rules';
import { z } from 'zod';
import { MAX_LENGTH, MIN_PASSWORD_LENGTH } from './lengths.js';

/** Control characters, line breaks and lone surrogates. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u;
/** These come along with pasted text, and would turn around whatever is shown after it. */
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;

export const text = (maxLength: number) =>
  z
    .string()
    .overwrite((value) => value.replace(DIRECTION_CONTROLS, '').replaceAll('\t', ' '))
    .trim()
    .max(maxLength, `must be at most ${maxLength} characters`)
    .refine((value) => !UNPRINTABLE.test(value), 'must not hold control characters');

const token = (min: number, max: number) =>
  z.string().regex(new RegExp(`^[\\w-]{${min},${max}}$`), `must be ${min} to ${max} letters, digits, - or _`);

export const commandId = token(8, 40);
export const tableId = token(1, 40);
export const handId = token(1, 40);
export const invite = token(1, 64);
export const playerId = z.string().min(1).max(40);
export const seed = z.string().regex(/^[0-9a-f]{32}$/, 'must be 32 lower-case hex digits');
export const seat = z.int().min(0).max(99);
export const chips = z.int('must be a whole number').min(1, 'must be at least 1').max(MAX_CHIPS);
export const game = z.enum(GAME_IDS);

/** Any login that an account may have; imported ones follow looser rules than new ones. */
export const knownLogin = text(64).min(1, 'must not be empty');
export const newLogin = z
  .string()
  .trim()
  .normalize('NFKC')
  .regex(
    new RegExp(`^[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}_.-]{1,${MAX_LENGTH.login - 1}}$`, 'u'),
    `must be 2 to ${MAX_LENGTH.login} letters, digits, _ . or -, starting with a letter or digit`,
  );

/** The name that a guest goes by. Empty for none. */
export const guestName = text(MAX_LENGTH.login).overwrite((value) =>
  value
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC'),
);

export const className = text(MAX_LENGTH.className)
  .overwrite((value) => value.replace(/\s+/g, ' ').normalize('NFC'))
  .refine((value) => !isBlankName(value), 'must not be empty');

export const knownPassword = z.string().max(1024);
export const newPassword = z
  .string()
  .min(MIN_PASSWORD_LENGTH, `must be at least ${MIN_PASSWORD_LENGTH} characters`)
  .max(MAX_LENGTH.password, `must be at most ${MAX_LENGTH.password} characters`);

/** The bar is what separates the fields of players.dat. */
const withoutBar = (value: string) => !value.includes('|');

/** In any script, which zod's own check is not. */
const EMAIL = /^[^\s@|"<>(),;:]+@(?:[\p{L}\p{M}\p{N}-]+\.)+[\p{L}\p{M}\p{N}-]{2,}$/u;
/** The first time zone reaches a day this long before UTC does. */
const EARLIEST_ZONE_MS = 14 * 3_600_000;

export const details = {
  name: text(MAX_LENGTH.name).refine(withoutBar, 'must not hold a | character').optional(),
  email: text(254)
    .refine((value) => value === '' || EMAIL.test(value), 'must be an e-mail address')
    .optional(),
  birthdate: z
    .string()
    .refine(
      (value) => value === '' || z.iso.date().safeParse(value).success,
      'must be a date like 2001-12-31',
    )
    .refine((value) => !(Date.parse(value) > Date.now() + EARLIEST_ZONE_MS), 'must not be in the future')
    .refine((value) => value === '' || value >= '1900', 'must not be before 1900')
    .optional(),
};
