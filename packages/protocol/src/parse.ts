import { refuse } from '@baize/rules';
import type { z } from 'zod';
import type { Reply } from './errors.js';

/** Parses what a client sent. The refusal names the first field that is wrong. */
export function parse<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): Reply<{ data: z.output<Schema> }> {
  const result = schema.safeParse(input);
  if (result.success) return { ok: true, data: result.data };
  const [{ path, message } = { path: [], message: 'is not valid' }] = result.error.issues;
  const field = path.join('.') || 'request';
  const sentence = message.startsWith('must')
    ? `The ${field} ${message}`
    : `The ${field} is not valid (${message})`;
  return refuse('invalid_request', `${sentence.slice(0, 200)}.`);
}
