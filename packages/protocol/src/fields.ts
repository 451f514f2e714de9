import { GAME_IDS, isBlankName, MAX_CHIPS, refuse } from '@baize/rules';
import { z } from 'zod';
import { MAX_LENGTH, MIN_PASSWORD_LENGTH } from './lengths.js';
import { notEmpty, problem } from './problems.js';

/** Control characters, line breaks and lone surrogates. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u;
/** These come along with pasted text, and would turn around whatever is shown after it. */
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;

export const text = (maxLength: number) =>
  z
    .string()
    .overwrite((value) => value.replace(DIRECTION_CONTROLS, '').replaceAll('\t', ' '))
    .trim()
    .max(maxLength)
    .refine(
      (value) => !UNPRINTABLE.test(value),
      problem((field) =>
        refuse('invalid_request.control_characters', 'The {field} must not hold control characters.', {
          field,
        }),
      ),
    );

function token(min: number, max: number) {
  const pattern = new RegExp(`^[\\w-]{${min},${max}}$`);
  return z.string().refine(
    (value) => pattern.test(value),
    problem((field) =>
      refuse('invalid_request.token', 'The {field} must be {min} to {max} letters, digits, - or _.', {
        field,
        min,
        max,
      }),
    ),
  );
}

/** Where an earlier page of a list left off. */
export const cursor = (pattern: RegExp) =>
  z
    .string()
    .max(600)
    .refine(
      (value) => pattern.test(value),
      problem((field) =>
        refuse('invalid_request.cursor', "The {field} must be an earlier page's next.", { field }),
      ),
    );

export const commandId = token(8, 40);
export const tableId = token(1, 40);
export const handId = token(1, 40);
export const invite = token(1, 64);
export const playerId = z.string().min(1).max(40);
export const seed = z.string().refine(
  (value) => /^[0-9a-f]{32}$/.test(value),
  problem((field) =>
    refuse('invalid_request.seed', 'The {field} must be 32 lower-case hex digits.', { field }),
  ),
);
export const seat = z.int().min(0).max(99);
export const chips = z.int().min(1).max(MAX_CHIPS);
export const game = z.enum(GAME_IDS);

/** Any login that an account may have; imported ones follow looser rules than new ones. */
export const knownLogin = text(64).min(1);

const NEW_LOGIN = new RegExp(`^[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}_.-]{1,${MAX_LENGTH.login - 1}}$`, 'u');
export const newLogin = z
  .string()
  .trim()
  .normalize('NFKC')
  .refine(
    (value) => NEW_LOGIN.test(value),
    problem((field) =>
      refuse(
        'invalid_request.login',
        'The {field} must be 2 to {max} letters, digits, _ . or -, starting with a letter or digit.',
        { field, max: MAX_LENGTH.login },
      ),
    ),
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
  .refine((value) => !isBlankName(value), problem(notEmpty));

export const knownPassword = z.string().max(1024);
export const newPassword = z.string().min(MIN_PASSWORD_LENGTH).max(MAX_LENGTH.password);

/** The bar is what separates the fields of players.dat. */
const withoutBar = (value: string) => !value.includes('|');

/** In any script, which zod's own check is not. */
const EMAIL = /^[^\s@|"<>(),;:]+@(?:[\p{L}\p{M}\p{N}-]+\.)+[\p{L}\p{M}\p{N}-]{2,}$/u;
/** The first time zone reaches a day this long before UTC does. */
const EARLIEST_ZONE_MS = 14 * 3_600_000;

export const details = {
  name: text(MAX_LENGTH.name)
    .refine(
      withoutBar,
      problem((field) =>
        refuse('invalid_request.bar', 'The {field} must not hold a | character.', { field }),
      ),
    )
    .optional(),
  email: text(254)
    .refine(
      (value) => value === '' || EMAIL.test(value),
      problem((field) =>
        refuse('invalid_request.email', 'The {field} must be an e-mail address.', { field }),
      ),
    )
    .optional(),
  birthdate: z
    .string()
    .refine(
      (value) => value === '' || z.iso.date().safeParse(value).success,
      problem((field) =>
        refuse('invalid_request.date', 'The {field} must be a date like 2001-12-31.', { field }),
      ),
    )
    .refine(
      (value) => !(Date.parse(value) > Date.now() + EARLIEST_ZONE_MS),
      problem((field) =>
        refuse('invalid_request.future', 'The {field} must not be in the future.', { field }),
      ),
    )
    .refine(
      (value) => value === '' || value >= '1900',
      problem((field) =>
        refuse('invalid_request.too_early', 'The {field} must not be before 1900.', { field }),
      ),
    )
    .optional(),
};
