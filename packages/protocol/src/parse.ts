import { itemAt } from '@baize/rules';
import type { z } from 'zod';
import type { Reply } from './errors.js';
import { refusalOfIssue } from './problems.js';

/** Parses what a client sent. The refusal names the first field that is wrong, or else the whole input as `name`. */
export function parse<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  name = 'request',
): Reply<{ data: z.output<Schema> }> {
  const result = schema.safeParse(input);
  if (result.success) return { ok: true, data: result.data };
  // Asking zod to report inputs slows it down, so only a failure pays for that.
  const { issues } = schema.safeParse(input, { reportInput: true }).error ?? result.error;
  const first = itemAt(issues, 0);
  // A huge number breaks the bound of all integers before the field's own, which is the one worth telling.
  const issue =
    issues.findLast(
      ({ code, path }) => code.startsWith('too_') && code === first.code && path.join() === first.path.join(),
    ) ?? first;
  return refusalOfIssue(issue.path.join('.') || name, issue);
}
