import { t } from '@lingui/core/macro';
import { Icon } from '../../design/icon.js';
import { CheckMark } from '../results/check-mark.js';
import type { FinishedHand } from '../results/last-hand.js';
import type { Prompt } from './situation.js';
import './result-line.css';

interface Props {
  result: NonNullable<Prompt['result']>;
  finished: FinishedHand;
  onOpen: () => void;
}

/** The last hand's result and the mark of its check, which lead to its details. */
export function ResultLine({ result, finished: { hand, check }, onOpen }: Props) {
  const { number } = hand;
  const { headline, detail } = result;
  return (
    <button type="button" className="button button--quiet button--small result-line" onClick={onOpen}>
      {result.leads ? (
        <span className="result-line__words">{t`Hand ${number} in detail`}</span>
      ) : result.isPast ? (
        <span className="result-line__words">{t`Hand ${number}, earlier: ${headline}`}</span>
      ) : (
        <span className="result-line__words" data-outcome={result.outcome ?? undefined}>
          <b>{headline}</b> <small>{t`Hand ${number}: ${detail}`}</small>
        </span>
      )}
      {check && <CheckMark verdict={check.verdict} />}
      <Icon name="forward" size="1.1em" />
    </button>
  );
}
