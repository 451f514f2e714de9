import type { Table } from '@baize/client';
import { type HandView, stackOf, type TableView } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { Icon } from '../../design/icon.js';
import { wordsFor } from '../../games/move-words.js';
import { positionOf } from '../../games/naming.js';
import { presentations } from '../../games/presentations.js';
import { useAccount, useRoom, useRoomState } from '../../session/session.js';
import type { ContestFrame } from '../contest-frame.js';
import type { Dealing } from '../dealing-in.js';
import { Clock, useSecondsUntil } from '../felt/clock.js';
import type { Scene } from '../felt/stage.js';
import type { Join } from '../joining.js';
import { OddsLine } from '../odds/odds-line.js';
import { useOdds } from '../odds/use-odds.js';
import { toggle, usePreferences } from '../preferences.js';
import type { FinishedHand } from '../results/last-hand.js';
import type { Sheet } from '../sheet.js';
import { useAsker } from '../use-asker.js';
import { useShortcuts } from '../use-shortcuts.js';
import { ActionButtons } from './action-buttons.js';
import { AmountPicker } from './amount-picker.js';
import './dock.css';
import { perform } from './perform.js';
import { promptFor } from './prompt.js';
import { ReceiptTag } from './receipt-tag.js';
import { useReceipt } from './receipt.js';
import { ResultLine } from './result-line.js';
import { isAction, type Situation } from './situation.js';
import { useLostSeat } from './use-lost-seat.js';
import { usePlan } from './use-plan.js';
import { useRefill } from './use-refill.js';

interface Props {
  table: Table;
  /** The table as it truly is, which may be ahead of the scene. */
  view: TableView;
  scene: Scene;
  dealing: Dealing;
  join?: Join | undefined;
  contest?: ContestFrame | undefined;
  lastHand: FinishedHand | null;
  lastPlayed: HandView | null;
  open: (sheet: Sheet) => void;
}

function useSituation(
  { table, view, scene, dealing, contest, lastHand, lastPlayed }: Props,
  entered: Pick<Situation, 'amount' | 'doubted' | 'plan'>,
): Situation {
  const viewer = useAccount();
  return {
    view,
    contest: contest?.state ?? null,
    viewer: viewer && { id: viewer.id, chips: stackOf(view, viewer.id) ?? viewer.chips },
    asker: useAsker(table.state),
    connection: useRoomState(({ status }) => status),
    isShowingCards: scene.isBehind && !!view.hand?.result,
    lastHand: lastHand?.hand ?? null,
    lastPlayed,
    wish: dealing.isPlaying ? 'play' : dealing.hasSatOut ? 'sitOut' : null,
    lostSeat: useLostSeat(table),
    ...entered,
    waitsForBlind: dealing.waitsForBlind,
    refill: useRefill(view),
    startsInSeconds: useSecondsUntil(view.next?.startsAt ?? null),
    hostAwayInSeconds: useSecondsUntil(view.hostAwayAt ?? null),
  };
}

/** Below the table, and always the same size. It draws what `promptFor` says, and decides nothing itself. */
export function Dock(props: Props) {
  const { table, view, dealing, join, contest, lastHand, open } = props;
  const { hand, options } = view;
  const presentation = presentations[options.game];
  const room = useRoom();
  const turnKey = `${hand?.id} ${hand?.turn?.id}`;
  const [doubted, doubt] = useState({ turnKey: '', move: '' });
  const [plan, setPlan] = usePlan(table, (move, turnId) =>
    send(turnId, { label: wordsFor(options.game, move.move).name(), intent: { type: 'move', move, turnId } }),
  );
  const [receipt, send] = useReceipt((intent): Promise<unknown> =>
    perform(intent, {
      room,
      table,
      dealing,
      join,
      contest,
      open,
      doubt: (move) => doubt({ turnKey, move }),
      setPlan,
    }),
  );
  // An amount is for one hand, so that All in cannot lie waiting under the button that was just "Next hand". Where the
  // sizes change with every turn, it is for one turn.
  const amountKey = presentation.sizes ? turnKey : hand?.id;
  const [chosen, choose] = useState<{ key: string | undefined; amount: Situation['amount'] } | null>(null);
  const situation = useSituation(props, {
    amount: chosen?.key === amountKey ? (chosen?.amount ?? null) : null,
    plan,
    doubted: doubted.turnKey === turnKey ? doubted.move : null,
  });
  const prompt = promptFor(situation);
  const { turn, amount, result, aside } = prompt;
  const setAmount = (next: Situation['amount']) => choose({ key: amountKey, amount: next });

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
