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

export type Params = Record<string, string | number>;

/** Why something was not done. */
export interface Refusal<Code extends string = RuleCode> {
  ok: false;
  /** For programs. It never changes. */
  code: Code;
  /** Names the sentence, so that a page can say it in another language: the code, and perhaps a dot and a reason. */
  key: string;
  /** What the sentence is filled in with. */
  params: Params;
  /** The sentence in English. */
  message: string;
}

type CodeOf<Key extends string> = Key extends `${infer Code}.${string}` ? Code : Key;

const PLACEHOLDER = /\{(\w+)(?:, plural, one \{([^{}]*)\} other \{([^{}]*)\})?\}/g;

/**
 * Fills in an English sentence. It is written as an ICU message, which translators' tools read, and may use
 * `{name}` and `{count, plural, one {# chip} other {# chips}}`.
 */
export const sentence = (template: string, params: Params): string =>
  template.replace(PLACEHOLDER, (_, name: string, one: string | undefined, other: string | undefined) => {
    const value = params[name] ?? '';
    return (value === 1 ? one : other)?.replaceAll('#', value.toLocaleString('en')) ?? String(value);
  });

export const refuse = <Key extends string>(
  key: Key,
  template: string,
  params: Params = {},
): Refusal<CodeOf<Key>> => ({
  ok: false,
  code: key.split('.')[0] as CodeOf<Key>,
  key,
  params,
  message: Object.keys(params).length > 0 ? sentence(template, params) : template,
});
