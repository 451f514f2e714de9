// Plays a bot in a live contest, on a second session of its owner's account that the room marks as a program's.
import { connect, type Room } from '@baize/client';
import { BotLost, briefing, type Decision, type Move, readAnswer } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { isolate } from '../design/isolate.js';
import { messageOf } from '../design/toast.js';
import type { Entry } from '../sandbox/league.js';
import { probeSandbox } from '../sandbox/probe.js';
import { Sandbox } from '../sandbox/sandbox.js';
import { notify } from '../session/notices.js';
import { usePlayingBot } from '../session/playing-bot.js';
import { failureWords } from './failure-words.js';

const GIVING_UP = ['check', 'fold', 'quit', 'stand'];

/** The move that risks least, so that a bot's failure keeps nobody waiting. */
function leastOf({ choices }: Decision): Move {
  const { move = '', min } = choices.find((choice) => GIVING_UP.includes(choice.move)) ?? choices[0] ?? {};
  return { move, amount: min };
}

function deciding(sandbox: Sandbox, { name, language }: Entry) {
  let hasFailed = false;
  return async (decision: Decision): Promise<Move> => {
    const { turn } = decision.hand;
    let answer: unknown;
    try {
      answer = await sandbox.decide(decision);
      return turn ? readAnswer(answer, turn, decision.me.chips) : leastOf(decision);
    } catch (cause) {
      if (!usePlayingBot.getState()) throw cause;
      const [bot, [problem]] = [isolate(name), failureWords({ cause, decision, answer }, language)];
      if (!hasFailed)
        notify({ text: t`${bot} failed, and whenever it does, the safest move is made for it. ${problem}` });
      hasFailed = true;
      if (cause instanceof BotLost) await sandbox.start();
      return leastOf(decision);
    }
  };
}

/** Resolves once the bot has entered. It then plays until the contest ends, it is stopped, or its owner leaves the tab. */
export async function enterBot(owner: Room, entry: Entry, contestCode: string): Promise<void> {
  const sandbox = new Sandbox(entry.name, entry);
  const ending = new AbortController();
  const onEnd = (tidy: () => unknown) => ending.signal.addEventListener('abort', () => void tidy());
  const stop = () => ending.abort();
  onEnd(() => sandbox.close());
  try {
    await probeSandbox();
    await sandbox.start().catch((cause: unknown) => {
      throw new Error(failureWords({ cause, decision: null, answer: null }, entry.language).join(' '));
    });
    const { token } = await owner.request('POST /api/me/program-session', {});
    const room = await connect(location.origin, { token });
    onEnd(() => {
      room.close();
      return room.request('DELETE /api/sessions/current', {}).catch(() => null);
    });
    const contest = await room.enterContest(contestCode);

    usePlayingBot.setState({ name: entry.name, code: contestCode, stop }, true);
    onEnd(() => usePlayingBot.setState(null, true));
    onEnd(owner.on('change', ({ status }) => status === 'closed' && stop()));
    addEventListener('beforeunload', (event) => event.preventDefault(), { signal: ending.signal });
    const { decide, noteFinished } = briefing(deciding(sandbox, entry));
    void contest
      .play(decide, noteFinished)
      .catch((error: unknown) => {
        const [bot, problem] = [isolate(entry.name), messageOf(error)];
        if (!ending.signal.aborted) notify({ text: t`${bot} has stopped playing. ${problem}` });
      })
      .finally(stop);
  } catch (error) {
    stop();
    throw error;
  }
}
