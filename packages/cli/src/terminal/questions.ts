import type { Choice } from '@baize/rules';
import type { Keyboard } from './keyboard.js';
import { type Screen, toned } from './screen.js';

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

  async enter(prompt: string): Promise<true> {
    await this.#ask(prompt);
    return true;
  }

  /** Takes a word, its first letter, or one of `synonyms`. */
  async oneOf<Word extends string>(
    prompt: string,
    words: Word[],
    synonyms: Record<string, Word> = {},
  ): Promise<Word> {
    for (;;) {
      const answer = await this.#ask(prompt);
      const word = words.find((each) => [each, each[0]].includes(answer) || synonyms[answer] === each);
      if (word) return word;
      const options = words.map((each) => `${each.charAt(0).toUpperCase()} for ${each}`);
      this.screen.say(toned('yellow', `Please answer ${options.join(' or ')}.`));
    }
  }

  async bet(prompt: string, { min = 1, max = min }: Choice): Promise<number> {
    for (;;) {
      const answer = await this.#ask(prompt);
      const amount = Number(answer);
      if (/^\d+$/.test(answer) && amount >= min && amount <= max) return amount;
      const range = min === max ? `exactly ${min}` : `a whole number from ${min} to ${max}`;
      this.screen.say(toned('yellow', `The bet must be ${range}.`));
    }
  }

  async #ask(prompt: string): Promise<string> {
    return (await this.keyboard.ask(prompt, { signal: this.signal })).trim().toLowerCase();
  }
}
