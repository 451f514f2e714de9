import { setTimeout as sleep } from 'node:timers/promises';
import { BotLost, type RunningBot } from '@baize/rules';

/** How long a bot has after its last hand, to save what it has learnt. */
export const FAREWELL_SECONDS = 10;
const LOOK_MS = 100;

/** What someone's bot is run under. */
export interface Terms {
  /** How long an answer may take. */
  turnSeconds(): number;
  /** Fixes a module's `Math.random`. */
  randomSeed?: string;
  /** Ends the bot at once. */
  signal: AbortSignal;
  /** Is told of a failure between decisions. The next decision fails with it too. */
  onIdleFailure?(error: Error): void;
}

export type StartedBot = RunningBot & { stop(): Promise<void> };

/** Calls back after a time, unless the returned function is called. A laptop's sleep or Ctrl-Z does not count. */
export function afterAwake(seconds: number, callback: () => void): () => void {
  let looks = 0;
  const timer = setInterval(() => {
    if (++looks * LOOK_MS < seconds * 1000) return;
    clearInterval(timer);
    callback();
  }, LOOK_MS);
  return () => clearInterval(timer);
}

export const outOfTime = (seconds: number, advice = ''): BotLost =>
  new BotLost(`It gave no answer within ${seconds} s.${advice}`);

/** Waits for a bot that has been told that play is over, and says so if it has to be ended by force. */
export async function farewell(name: string, ended: Promise<unknown>): Promise<void> {
  const late = sleep(FAREWELL_SECONDS * 1000, true, { ref: false });
  if (await Promise.race([ended.then(() => false), late]))
    console.error(
      `baize: ${name} was still running ${FAREWELL_SECONDS} s after its last hand, and has been ended.`,
    );
}
