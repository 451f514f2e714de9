import { Icon } from '../../design/icon.js';
import { CheckMark } from './check-mark.js';
import type { FinishedHand } from './last-hand.js';

export function ResultLinks({ finished, onOpen }: { finished: FinishedHand; onOpen: () => void }) {
  return (
    <button type="button" className="button button--quiet button--small result-links" onClick={onOpen}>
      <CheckMark verdict={finished.check.verdict} />
      <span>
        Hand {finished.hand.number} in detail <Icon name="forward" size="1.1em" />
      </span>
    </button>
  );
}
