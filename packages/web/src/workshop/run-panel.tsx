import { games, isOwnBot } from '@baize/rules';
import { plural, t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { Form } from '../design/form.js';
import { isolate } from '../design/isolate.js';
import { formatChips } from '../design/numbers.js';
import { crashedBots, forgetCrash } from '../sandbox/crashes.js';
import { notify } from '../session/notices.js';
import { useRoom } from '../session/session.js';
import { useAnswer } from '../session/use-answer.js';
import type { Draft } from './draft.js';
import { ownBotName, ownBotsFor } from './opponents.js';
import { startTrial, type Trial } from './trial.js';
import { TrialResults } from './trial-results.js';

const HANDS = [500, 2000, 20_000];

export function RunPanel({ draft, onLine }: { draft: Draft; onLine: (line: number) => void }) {
  const room = useRoom();
  const { id, game, language } = useStore(draft.store, ({ bot }) => bot);
  const others =
    useAnswer('GET /api/me/bots', {}).data?.bots.filter((bot) => bot.game === game && bot.id !== id) ?? [];
  const choices = new Map([
    ...ownBotsFor(game).map((bot): [string, string] => [bot, ownBotName(bot)]),
    ...others.map((bot): [string, string] => [bot.id, isolate(bot.name)]),
  ]);
  const most = games[game].contest.tableSize - 1;
  const [run, setRun] = useState<{ trial: Trial; opponent: string } | null>(null);
  useEffect(() => run?.trial.stop, [run]);
  useEffect(() => {
    for (const bot of crashedBots().map(isolate))
      notify({
        text: t`The tab crashed while ${bot} was thinking. Look for a list or a text that grows without end.`,
      });
    forgetCrash();
  }, []);

  async function start(typed: (name: string) => string) {
    const chosen = typed('opponent');
    const opponent = isOwnBot(chosen) ? chosen : await room.request('GET /api/me/bots/:id', { id: chosen });
    const { bot, code } = draft.store.getState();
    draft.saveSoon({ keep: true });
    const opponents = Array.from({ length: Number(typed('count')) }, () => opponent);
    const trial = startTrial({
      game,
      own: { name: bot.name, language, code },
      opponents,
      hands: Number(typed('hands')),
    });
    setRun({ trial, opponent: choices.get(chosen) ?? '' });
  }
  return (
    <div className="bench__stack">
      <Form action={t`Run`} onSubmit={start}>
        <div className="bench__choices">
          <label className="field">
            {t`Against`}
            <select name="opponent" defaultValue={ownBotsFor(game)[1]}>
              {[...choices].map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
          </label>
          <label className="field">
            {t`How many`}
            <select name="count" defaultValue={Math.min(4, most)}>
              {Array.from({ length: most }, (_, index) => (
                <option key={index} value={index + 1}>
                  {formatChips(index + 1)}
                </option>
              ))}
            </select>
          </label>
          <label className="field">
            {t`For`}
            <select name="hands" defaultValue={HANDS[1]}>
              {HANDS.map((hands) => (
                <option key={hands} value={hands}>
                  {plural(hands, { one: '# hand', other: '# hands' })}
                </option>
              ))}
            </select>
          </label>
        </div>
      </Form>
      {run ? (
        <TrialResults {...run} onLine={onLine} />
      ) : (
        <p className="soft">{t`Run plays your bot under a contest’s rules. Every bot gets the same cards in turn, so that luck counts for little.`}</p>
      )}
    </div>
  );
}
