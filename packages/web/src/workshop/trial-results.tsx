import type { BotResult } from '@baize/rules';
import { plural, t } from '@lingui/core/macro';
import { useStore } from 'zustand';
import { formatAverage } from '../design/numbers.js';
import { messageOf } from '../design/toast.js';
import { FailureReport } from './failure-report.js';
import type { Trial } from './trial.js';
import { WhyLost } from './why-lost.js';

function Score({ result: { mean, interval, hands }, opponent }: { result: BotResult; opponent: string }) {
  const [average, low, high] = [formatAverage(mean), formatAverage(interval[0]), formatAverage(interval[1])];
  const verdict =
    interval[0] > 0
      ? t`It wins, by more than luck.`
      : interval[1] < 0
        ? t`It loses, by more than luck.`
        : t`That could be luck. More hands would tell.`;
  return (
    <div className="bench__score" data-tone={interval[0] > 0 ? 'gain' : interval[1] < 0 ? 'loss' : undefined}>
      <strong>{t`${average} chips a hand`}</strong>
      <p>
        {interval.every(Number.isFinite)
          ? `${t`In the long run, very likely from ${low} to ${high}.`} ${verdict}`
          : t`It is too soon to say more.`}
      </p>
      <small>
        {t`Against: ${opponent}`} · {plural(hands, { one: '# hand played', other: '# hands played' })}
      </small>
    </div>
  );
}

export function TrialResults({
  trial,
  opponent,
  onLine,
}: {
  trial: Trial;
  opponent: string;
  onLine: (line: number) => void;
}) {
  const { isRunning, report, failure, problem, printed } = useStore(trial.store);
  const played = report?.hands ?? 0;
  const result = report?.bots[0];
  return (
    <>
      {isRunning && !failure && (
        <div className="bench__progress">
          <progress aria-label={t`Hands played`} max={trial.hands} value={played} />
          <button className="button button--small" onClick={trial.stop}>{t`Stop`}</button>
        </div>
      )}
      {problem !== null && (
        <p className="form__problem" role="alert">
          {messageOf(problem)}
        </p>
      )}
      {failure ? (
        <FailureReport failure={failure} language={trial.language} onLine={onLine} />
      ) : (
        result &&
        played > 0 && (
          <div role={isRunning ? undefined : 'status'}>
            <Score result={result} opponent={opponent} />
          </div>
        )
      )}
      {printed && (
        <details open>
          <summary>{t`What it printed last`}</summary>
          <pre className="bench__output bench__output--printed" dir="ltr" translate="no" tabIndex={0}>
            <span>{printed}</span>
          </pre>
        </details>
      )}
      {!isRunning && !failure && result && played > 0 && (
        <WhyLost game={trial.game} losses={trial.losses} hasLost={result.mean < 0} />
      )}
    </>
  );
}
