import type { Choice } from '@baize/rules';
import type { Keyboard } from './keyboard.js';
import { type Screen, toned } from './screen.js';

/** Why a question is asked again. */
export class Retry {
  constructor(readonly reason: string) {}
}

export function readBet(answer: string, { min = 1, max = min }: Omit<Choice, 'move'>): number | Retry {
  const amount = Number(answer);
  if (/^\d+$/.test(answer) && amount >= min && amount <= max) return amount;
  const range = min === max ? `exactly ${min}` : `a whole number from ${min} to ${max}`;
  return new Retry(`The bet must be ${range}.`);
}

/** Asks until the answer makes sense. */
export class Questions {
  constructor(
    private readonly keyboard: Keyboard,
    private readonly screen: Screen,
    private readonly signal?: AbortSignal,
  ) {}

  /** The same questions, withdrawn when `signal` aborts. */
  until(signal: AbortSignal): Questions {
    return new Questions(this.keyboard, this.screen, signal);
  }

  async yesOrNo(prompt: string): Promise<boolean> {
    return (await this.oneOf(prompt, ['yes', 'no'])) === 'yes';
  }

  enter(prompt: string): Promise<true> {
    return this.reading(prompt, () => true);
  }

  /** Takes a word, its first letter, or one of `synonyms`. */
  oneOf<Word extends string>(
    prompt: string,
    words: Word[],
    synonyms: Record<string, Word> = {},
  ): Promise<Word> {
    const options = words.map((each) => `${each.charAt(0).toUpperCase()} for ${each}`);
    return this.reading(
      prompt,
      (answer) =>
        words.find((each) => [each, each[0]].includes(answer) || synonyms[answer] === each) ??
        new Retry(`Please answer ${options.join(' or ')}.`),
    );
  }

  bet(prompt: string, choice: Choice): Promise<number> {
    return this.reading(prompt, (answer) => readBet(answer, choice));
  }

  /** `read` is given each answer in lower case, without the spaces around it. */
  async reading<Answer>(prompt: string, read: (answer: string) => Answer | Retry): Promise<Answer> {
    for (;;) {
      const answer = read((await this.keyboard.ask(prompt, { signal: this.signal })).trim().toLowerCase());
      if (!(answer instanceof Retry)) return answer;
      this.screen.say(toned('yellow', answer.reason));
    }
  }
}
