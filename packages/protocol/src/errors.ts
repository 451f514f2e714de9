import type { Refusal, RuleCode } from '@baize/rules';

/** Every error code, with the status that it has over HTTP. */
export const ERROR_STATUS = {
  invalid_request: 400,
  unsupported_protocol: 400,
  not_found: 404,
  too_large: 413,
  foreign_origin: 403,
  rate_limited: 429,
  limit_reached: 429,
  unavailable: 503,
  outcome_unknown: 503,
  internal_error: 500,

  login_required: 401,
  session_expired: 401,
  wrong_password: 401,
  banned: 403,
  muted: 403,
  not_staff: 403,
  login_taken: 409,
  registration_closed: 403,
  guests_closed: 403,
  not_a_guest: 409,
  refill_not_open: 409,
  no_such_player: 404,
  no_such_hand: 404,

  no_such_table: 404,
  spectators_off: 403,
  chat_off: 403,
  not_watching: 409,
  invalid_options: 400,
  table_full: 409,
  seat_taken: 409,
  barred: 403,
  not_seated: 409,
  not_host: 403,
  too_few_players: 409,
  wrong_hand: 409,
  already_ready: 409,
  turn_over: 409,
  not_your_turn: 409,
  illegal_move: 400,
  illegal_bet: 400,
  not_enough_chips: 409,

  no_such_contest: 404,
  contest_full: 409,
  contest_closed: 409,
  members_only: 403,
  not_started: 409,
  in_contest: 409,
} as const satisfies Record<RuleCode, number> & Record<string, number>;

export type ErrorCode = keyof typeof ERROR_STATUS;

/** A refusal as it travels, over HTTP and the socket alike. */
export interface Failure extends Refusal<ErrorCode> {
  retryAfterMs?: number;
}

export type Reply<Result = object> = ({ ok: true } & Result) | Failure;

/** Whether the same request, under the same id, should simply be sent again later. */
export const isTransient = (code: string): boolean =>
  code === 'unavailable' || code === 'outcome_unknown' || code === 'rate_limited';
