import type { Table } from '@baize/client';
import { legalMoves, type TableView } from '@baize/rules';
import { type ReactNode, useState } from 'react';
import { Icon } from '../../design/icon.js';
import { useAccount, useRoom } from '../../session/session.js';
import type { Dealing } from '../dealing-in.js';
import { Clock, useSecondsUntil } from '../felt/clock.js';
import type { Scene } from '../felt/stage.js';
import { positionOf } from '../games/naming.js';
import type { Join } from '../joining.js';
import { OddsLine } from '../odds/odds-line.js';
import { useOdds } from '../odds/use-odds.js';
import { toggle, usePreferences } from '../preferences.js';
import { resultFor } from '../results/result-words.js';
import { useShortcuts } from '../use-shortcuts.js';
import { ActionButtons } from './action-buttons.js';
import { AmountPicker } from './amount-picker.js';
import './dock.css';
import { decisionOffer, type Offer, restingOffer } from './offer.js';
import { type Receipt, useReceipt } from './receipt.js';

interface Props {
  table: Table;
  /** The table as it truly is, which may be ahead of the scene. */
  view: TableView;
  scene: Scene;
  dealing: Dealing;
  join: Join;
  resultLinks: ReactNode;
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

/** Below the table, and always the same size: what is being asked, and the means to answer. */
export function Dock({ table, view, scene, dealing, join, resultLinks }: Props) {
  const room = useRoom();
  const account = useAccount();
  const viewerId = account?.id ?? null;
  const [receipt, send] = useReceipt();
  const [wanted, setWanted] = useState(0);
  const { hand, options } = view;

  const choices = legalMoves(view, viewerId ?? '', account?.chips);
  const turn = choices.length > 0 ? hand?.turn : null;
  const { min = 0, max = 0 } = choices.find((choice) => choice.max !== undefined) ?? {};
  const amount = Math.max(min, Math.min(wanted, max));
  const circumstances = { room, table, view, dealing, join };
  const isEnding = scene.isBehind && !!hand?.result;
  const startsIn = useSecondsUntil(view.next?.startsAt ?? null);

  let offer: Offer;
  if (hand && turn) offer = decisionOffer(circumstances, hand, choices, amount);
  else if (isEnding) offer = { id: 'ending', headline: 'Dealing', detail: '' };
  else
    offer = { ...restingOffer(circumstances), ...(hand?.result && resultFor(options.game, hand, viewerId)) };
  if (startsIn !== null && !isEnding) offer.waiting = `Deal in ${startsIn} s`;

  const wantsHints = usePreferences(({ hints }) => hints);
  const position = positionOf(hand, viewerId);
  const odds = useOdds(turn && wantsHints && options.hints ? view : null, position);
  useShortcuts({ o: options.hints ? () => toggle('hints') : undefined });

  const isAnswered = receipt?.offerId === offer.id && receipt.state !== 'refused';
  return (
    <section
      className="dock"
      aria-label="Your actions"
      data-turn={turn?.id}
      data-outcome={(!isEnding && hand?.result?.outcomes[position]) || undefined}
    >
      <div className="dock__prompt">
        <div className="dock__headline">
          <h2>{offer.headline}</h2>
          <span role="status">{receipt && <ReceiptTag receipt={receipt} />}</span>
        </div>
        <p className="dock__detail" data-refused={receipt?.reason ? true : undefined}>
          {receipt?.reason ?? (odds && max > 0 ? <OddsLine odds={odds} game={options.game} /> : offer.detail)}
        </p>
        <div className="dock__tools">
          {turn && options.hints && (
            <button
              type="button"
              className="button button--quiet button--icon"
              aria-label="Hint"
              title="Hint: your chance against the dealer"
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
        {max > 0 && (
          <AmountPicker {...{ min, max, amount }} isAllIn={max === account?.chips} onChange={setWanted} />
        )}
        {max === 0 && odds && <OddsLine odds={odds} game={options.game} hasBars />}
        {!turn && !isEnding && resultLinks}
      </div>
      <ActionButtons
        offer={offer}
        isLocked={isAnswered}
        isCounting={dealing.isCounting}
        onPress={(action) => send(offer.id, action)}
      />
    </section>
  );
}
