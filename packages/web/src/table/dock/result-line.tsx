import { Icon } from '../../design/icon.js';
import { CheckMark } from '../results/check-mark.js';
import type { FinishedHand } from '../results/last-hand.js';
import type { Prompt } from './situation.js';

interface Props {
  result: NonNullable<Prompt['result']>;
  finished: FinishedHand;
  onOpen: () => void;
}

/** The last hand's result and the mark of its check, which lead to its details. */
export function ResultLine({ result, finished: { hand, check }, onOpen }: Props) {
  return (
    <button type="button" className="button button--quiet button--small result-line" onClick={onOpen}>
      {result.leads ? (
        <span className="result-line__words">Hand {hand.number} in detail</span>
      ) : (
        <span className="result-line__words" data-outcome={result.outcome ?? undefined}>
          <b>{result.headline}</b>{' '}
          <small>
            Hand {hand.number}
            <span className="visually-hidden"> in detail</span>: {result.detail}
          </small>
        </span>
      )}
      {check && <CheckMark verdict={check.verdict} />}
      <Icon name="forward" size="1.1em" />
    </button>
  );
}
