import { t } from '@lingui/core/macro';
import { Icon } from '../../design/icon.js';
import { wordsFor } from '../../games/move-words.js';
import { positionOf } from '../../games/naming.js';
import { presentations } from '../../games/presentations.js';
import { useRoom } from '../../session/session.js';
import { Clock } from '../felt/clock.js';
import type { Join } from '../joining.js';
import { OddsLine } from '../odds/odds-line.js';
import { useOdds } from '../odds/use-odds.js';
import { toggle, usePreferences } from '../preferences.js';
import type { Sheet } from '../sheet.js';
import { useShortcuts } from '../use-shortcuts.js';
import { ActionButtons } from './action-buttons.js';
import { AmountPicker } from './amount-picker.js';
import './dock.css';
import { perform } from './perform.js';
import { promptFor } from './prompt.js';
import { ReceiptTag } from './receipt-tag.js';
import { useReceipt } from './receipt.js';
import { ResultLine } from './result-line.js';
import { isAction } from './situation.js';
import { useEntries } from './use-entries.js';
import { usePlan } from './use-plan.js';
import { type Sources, useSituation } from './use-situation.js';

interface Props extends Sources {
  join?: Join | undefined;
  open: (sheet: Sheet) => void;
}

/** Below the table, and always the same size. It draws what `promptFor` says, and decides nothing itself. */
export function Dock(props: Props) {
  const { table, view, dealing, join, contest, lastHand, open } = props;
  const { hand, options } = view;
  const presentation = presentations[options.game];
  const room = useRoom();
  const entries = useEntries(view);
  const { setAmount } = entries;
  const [receipt, send] = useReceipt((intent) =>
    perform(intent, { room, table, dealing, join, contest, open, entries }),
  );
  usePlan(table, entries, (move, turnId) =>
    send(turnId, { label: wordsFor(options.game, move.move).name(), intent: { type: 'move', move, turnId } }),
  );
  const situation = useSituation(props, entries);
  const prompt = promptFor(situation);
  const { turn, amount, result, aside } = prompt;

  const wantsHints = usePreferences(({ hints }) => hints);
  const position = positionOf(hand, situation.viewer?.id ?? null);
  const odds = useOdds(turn && wantsHints && options.hints ? view : null, position);
  useShortcuts({ o: options.hints ? () => toggle('hints') : undefined });

  // A refusal never covers a later question.
  const isPast = !!turn && receipt?.promptId !== prompt.id;
  const refusal = isPast ? undefined : receipt?.reason;
  const showsOdds = odds && amount && !prompt.isProblem;
  return (
    <section
      className="dock"
      aria-label={t`Your actions`}
      data-turn={turn?.id}
      data-sizes={!!presentation.sizes || undefined}
      data-outcome={(result?.leads && result.outcome) || undefined}
    >
      <div className="dock__prompt">
        <div className="dock__headline">
          <h2>{prompt.headline}</h2>
          <span role="status">{receipt && <ReceiptTag receipt={receipt} isPast={isPast} />}</span>
        </div>
        <p className="dock__detail" data-refused={!!refusal || prompt.isProblem || undefined}>
          {refusal ?? (showsOdds ? <OddsLine odds={odds} view={view} position={position} /> : prompt.detail)}
        </p>
        <div className="dock__tools">
          {turn && options.hints && (
            <button
              type="button"
              className="button button--quiet button--icon"
              aria-label={t`Hint`}
              title={presentation.hint()}
              aria-pressed={wantsHints}
              onClick={() => toggle('hints')}
            >
              <Icon name="hint" />
            </button>
          )}
          {aside && (
            <button
              type="button"
              className="button button--small"
              aria-pressed={aside.isPressed}
              onClick={() => send(prompt.id, aside)}
            >
              {aside.label}
            </button>
          )}
          {turn && <Clock {...{ turn, position }} turnSeconds={options.turnSeconds} />}
        </div>
      </div>
      <div className="dock__aid">
        {amount && (
          <AmountPicker
            {...amount}
            typed={typeof situation.amount === 'string' ? situation.amount : null}
            onChange={setAmount}
          />
        )}
        {!amount && odds && <OddsLine odds={odds} view={view} position={position} hasBars />}
        {result && lastHand && (
          <ResultLine result={result} finished={lastHand} onOpen={() => open(lastHand)} />
        )}
      </div>
      <ActionButtons
        prompt={prompt}
        count={presentation.buttons.length}
        isLocked={receipt?.promptId === prompt.id && receipt.state !== 'refused'}
        isCounting={dealing.isCounting && isAction(prompt.main) && prompt.main.intent.type === 'dealIn'}
        onPress={(action) => {
          // From here on it is a picked amount, which the next round fits to its own limits.
          if (amount) setAmount(amount.value);
          send(prompt.id, action);
        }}
      />
    </section>
  );
}
