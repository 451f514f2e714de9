// What a person is told about a field that is wrong. None of zod's own wording gets through.
import { refuse } from '@baize/rules';
import type { z } from 'zod';
import type { Failure } from './errors.js';

type Issue = z.core.$ZodIssue;
type Explain = (field: string) => Failure;

/** The second argument of `refine`, for a check that has a sentence of its own. */
export const problem = (explain: Explain) => ({ params: { explain } });

export const notEmpty: Explain = (field) =>
  refuse('invalid_request.empty', 'The {field} must not be empty.', { field });

const notValid: Explain = (field) => refuse('invalid_request.field', 'The {field} is not valid.', { field });

function wrongType(field: string, { expected, input }: z.core.$ZodIssueInvalidType): Failure {
  if (input === undefined) return refuse('invalid_request.missing', 'The {field} is missing.', { field });
  switch (expected) {
    case 'string':
      return refuse('invalid_request.not_text', 'The {field} must be text.', { field });
    case 'int':
    case 'number':
      return refuse('invalid_request.not_whole', 'The {field} must be a whole number.', { field });
    case 'boolean':
      return refuse('invalid_request.not_boolean', 'The {field} must be true or false.', { field });
    case 'array':
      return refuse('invalid_request.not_list', 'The {field} must be a list.', { field });
    case 'object':
      return refuse('invalid_request.not_object', 'The {field} must be a JSON object.', { field });
    default:
      return notValid(field);
  }
}

function tooSmall(field: string, { origin, minimum }: z.core.$ZodIssueTooSmall): Failure {
  const params = { field, min: Number(minimum) };
  if (origin !== 'string' && origin !== 'array')
    return refuse('invalid_request.too_small', 'The {field} must be at least {min}.', params);
  if (params.min === 1) return notEmpty(field);
  return origin === 'string'
    ? refuse('invalid_request.too_short', 'The {field} must be at least {min} characters.', params)
    : refuse('invalid_request.too_few', 'The {field} must have at least {min} entries.', params);
}

function tooBig(field: string, { origin, maximum }: z.core.$ZodIssueTooBig): Failure {
  const params = { field, max: Number(maximum) };
  if (origin === 'string')
    return refuse('invalid_request.too_long', 'The {field} must be at most {max} characters.', params);
  return origin === 'array'
    ? refuse('invalid_request.too_many', 'The {field} must have at most {max} entries.', params)
    : refuse('invalid_request.too_big', 'The {field} must be at most {max}.', params);
}

/** A sender's own text is repeated to them up to this length. */
const MAX_ECHOED = 40;

export function refusalOfIssue(field: string, issue: Issue): Failure {
  switch (issue.code) {
    case 'invalid_type':
      return wrongType(field, issue);
    case 'too_small':
      return tooSmall(field, issue);
    case 'too_big':
      return tooBig(field, issue);
    case 'invalid_value':
      return refuse('invalid_request.not_listed', 'The {field} must be one of these: {values}.', {
        field,
        values: issue.values.join(', '),
      });
    case 'unrecognized_keys':
      return refuse('invalid_request.unknown_field', 'The {field} cannot have a field "{name}".', {
        field,
        name: (issue.keys[0] ?? '').slice(0, MAX_ECHOED),
      });
    case 'custom':
      return ((issue.params?.explain as Explain | undefined) ?? notValid)(field);
    default:
      return notValid(field);
  }
}
