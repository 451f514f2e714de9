import type { Table } from '@baize/client';
import { type HandView, stackOf, type TableView } from '@baize/rules';
import { useState } from 'react';
import { useRefillWait } from '../../account/use-refill-wait.js';
import { Icon } from '../../design/icon.js';
import { useAccount, useRoom, useRoomState } from '../../session/session.js';
import type { ContestFrame } from '../contest-frame.js';
import type { Dealing } from '../dealing-in.js';
import { Clock, useSecondsUntil } from '../felt/clock.js';
import type { Scene } from '../felt/stage.js';
import { positionOf } from '../games/naming.js';
import type { Join } from '../joining.js';
import { OddsLine } from '../odds/odds-line.js';
import { useOdds } from '../odds/use-odds.js';
import { toggle, usePreferences } from '../preferences.js';
import type { FinishedHand } from '../results/last-hand.js';
import { useShortcuts } from '../use-shortcuts.js';
import { ActionButtons } from './action-buttons.js';
import { AmountPicker } from './amount-picker.js';
import './dock.css';
import { perform } from './perform.js';
import { promptFor } from './prompt.js';
import { type Receipt, useReceipt } from './receipt.js';
import { ResultLine } from './result-line.js';
import type { Situation } from './situation.js';
import { useLostSeat } from './use-lost-seat.js';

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
  onInvite: () => void;
  onOpenHand: (finished: FinishedHand) => void;
}

const RECEIPTS = {
  pending: { icon: 'clock', word: 'Sending…' },
  accepted: { icon: 'check', word: 'Accepted' },
  refused: { icon: 'close', word: 'Refused' },
} as const;

function ReceiptTag({ receipt: { state, action, reason } }: { receipt: Receipt }) {
  return (
    <span className="dock__receipt" data-state={state}>
      <Icon name={RECEIPTS[state].icon} size="1.1em" />
      {/* By the time a move is accepted the next question may be up, so the tick names the move. */}
      <span className={state === 'accepted' ? '' : 'visually-hidden'}>{action.label}</span>
      <span className="visually-hidden">: </span>
      <span className={state === 'accepted' ? 'visually-hidden' : ''}>{RECEIPTS[state].word}</span>
      {reason && <span className="visually-hidden">. {reason}</span>}
    </span>
  );
}

function useSituation(
  { table, view, scene, dealing, contest, lastHand, lastPlayed }: Props,
  amount: Situation['amount'],
): Situation {
  const viewer = useAccount();
  return {
    view,
    contest: contest?.state ?? null,
    viewer: viewer && { id: viewer.id, chips: stackOf(view, viewer.id) ?? viewer.chips },
    connection: useRoomState(({ status }) => status),
    isShowingCards: scene.isBehind && !!view.hand?.result,
    lastHand: lastHand?.hand ?? null,
    lastPlayed,
    wish: dealing.isPlaying ? 'play' : dealing.hasSatOut ? 'sitOut' : null,
    lostSeat: useLostSeat(table),
    amount,
    refill: {
      to: useRoomState(({ info }) => info?.refillTo ?? 0),
      opensInSeconds: useRefillWait(viewer, !!viewer && viewer.chips < view.options.minBet),
    },
    startsInSeconds: useSecondsUntil(view.next?.startsAt ?? null),
    hostAwayInSeconds: useSecondsUntil(view.hostAwayAt ?? null),
  };
}

/** Below the table, and always the same size. It draws what `promptFor` says, and decides nothing itself. */
export function Dock(props: Props) {
  const { table, view, dealing, join, contest, lastHand, onOpenHand, onInvite } = props;
  const { hand, options } = view;
  const room = useRoom();
  const [receipt, send] = useReceipt((intent) =>
    perform(intent, { room, table, dealing, join, contest, invite: onInvite }),
  );
  // An amount is for one hand, so that All in cannot lie waiting under the button that was just "Next hand".
  const [chosen, choose] = useState<{ handId: string | undefined; amount: Situation['amount'] } | null>(null);
  const situation = useSituation(props, chosen?.handId === hand?.id ? (chosen?.amount ?? null) : null);
  const prompt = promptFor(situation);
  const { turn, amount, result } = prompt;
  const setAmount = (next: Situation['amount']) => choose({ handId: hand?.id, amount: next });

  const wantsHints = usePreferences(({ hints }) => hints);
  const position = positionOf(hand, situation.viewer?.id ?? null);
  const odds = useOdds(turn && wantsHints && options.hints ? view : null, position);
  useShortcuts({ o: options.hints ? () => toggle('hints') : undefined });

  const showsOdds = odds && amount && !prompt.isProblem;
  return (
    <section
      className="dock"
      aria-label="Your actions"
      data-turn={turn?.id}
      data-outcome={(result?.leads && result.outcome) || undefined}
    >
      <div className="dock__prompt">
        <div className="dock__headline">
          <h2>{prompt.headline}</h2>
          <span role="status">{receipt && <ReceiptTag receipt={receipt} />}</span>
        </div>
        <p className="dock__detail" data-refused={!!receipt?.reason || prompt.isProblem || undefined}>
          {receipt?.reason ??
            (showsOdds ? <OddsLine odds={odds} view={view} position={position} /> : prompt.detail)}
        </p>
        <div className="dock__tools">
          {turn && options.hints && (
            <button
              type="button"
              className="button button--quiet button--icon"
              aria-label="Hint"
              title="Hint: your exact chance"
              aria-pressed={wantsHints}
              onClick={() => toggle('hints')}
            >
              <Icon name="hint" />
            </button>
          )}
          {turn?.deadline && <Clock deadline={turn.deadline} turnSeconds={options.turnSeconds} />}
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
          <ResultLine result={result} finished={lastHand} onOpen={() => onOpenHand(lastHand)} />
        )}
      </div>
      <ActionButtons
        prompt={prompt}
        isLocked={receipt?.promptId === prompt.id && receipt.state !== 'refused'}
        isCounting={dealing.isCounting && prompt.main?.intent.type === 'dealIn'}
        onPress={(action) => {
          // From here on it is a picked amount, which the next round fits to its own limits.
          if (amount) setAmount(amount.value);
          send(prompt.id, action);
        }}
      />
    </section>
  );
}
