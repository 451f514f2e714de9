// How a bot in the sandbox can fail. The workshop puts each into words.
import { BotLost } from '@baize/rules';

/** Its code threw, or could not be read. */
export class BotThrew extends Error {
  constructor(
    override readonly name: string,
    message: string,
    readonly line: number | null,
  ) {
    super(message);
  }
}

export class NoDecide extends Error {}

export class TimedOut extends BotLost {}

/** It sent the page something other than one short answer to each question. */
export class Flooded extends BotLost {}
