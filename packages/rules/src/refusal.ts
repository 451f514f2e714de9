export type RuleCode =
  | 'already_ready'
  | 'barred'
  | 'contest_closed'
  | 'contest_full'
  | 'illegal_bet'
  | 'illegal_move'
  | 'in_contest'
  | 'invalid_options'
  | 'members_only'
  | 'no_such_player'
  | 'not_enough_chips'
  | 'not_host'
  | 'not_seated'
  | 'not_started'
  | 'not_your_turn'
  | 'seat_taken'
  | 'table_full'
  | 'too_few_players'
  | 'turn_over'
  | 'wrong_hand';

/** Why something was not done: a stable code for programs and a sentence for people. */
export interface Refusal<Code extends string = RuleCode> {
  ok: false;
  code: Code;
  message: string;
}

export const refuse = <Code extends string>(code: Code, message: string): Refusal<Code> => ({
  ok: false,
  code,
  message,
});
