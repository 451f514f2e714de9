import type { Table, TableState } from '@baize/client';
import { games } from '@baize/rules';
import type { ReactNode } from 'react';
import { Dialog } from '../design/dialog.js';
import { RulesGuide } from '../rules/rules-guide.js';
import { useAccount } from '../session/session.js';
import { Chat } from './company/chat.js';
import { HostControls } from './company/host-controls.js';
import { Invitation } from './company/invitation.js';
import type { ContestFrame } from './contest-frame.js';
import type { Dealing } from './dealing-in.js';
import type { FinishedHand } from './results/last-hand.js';
import { ResultDetails } from './results/result-details.js';
import type { Sheet } from './sheet.js';
import { ShortcutList } from './shortcut-list.js';
import { TableMenu } from './table-menu.js';

interface Props {
  table: Table;
  state: TableState;
  contest: ContestFrame | undefined;
  isHost: boolean;
  sheet: Sheet | null;
  open: (sheet: Sheet | null) => void;
  dealing: Dealing;
  tally: ReactNode;
  lastHand: FinishedHand | null;
}

export function Sheets({ table, state, contest, isHost, sheet, open, dealing, tally, lastHand }: Props) {
  const viewerId = useAccount()?.id ?? null;
  const { view } = state;
  const { game } = view.options;
  if (!sheet) return null;

  const contentOf = (): [title: string, body: ReactNode] => {
    switch (sheet) {
      case 'menu':
        return [
          'Table menu',
          <TableMenu {...{ view, contest, viewerId, isHost, dealing, open, lastHand }} />,
        ];
      case 'invite':
      case 'newInvite':
        if (contest) return ['Invite', contest.invitation];
        return ['Invite friends', <Invitation table={table} isHost={isHost} isNew={sheet === 'newInvite'} />];
      case 'host':
        return [
          'Host controls',
          contest?.hostControls ?? <HostControls table={table} onInviteReplaced={() => open('newInvite')} />,
        ];
      case 'chat':
        return ['Chat', <Chat table={table} state={state} />];
      case 'tally':
        return [contest ? 'Standings' : 'Tonight', tally];
      case 'rules':
        return [`How to play ${games[game].title}`, <RulesGuide game={game} />];
      case 'keys':
        return ['Keyboard shortcuts', <ShortcutList game={game} />];
      default:
        return [
          `Hand ${sheet.hand.number}`,
          <ResultDetails finished={sheet} game={game} viewerId={viewerId} />,
        ];
    }
  };
  const [title, body] = contentOf();
  const mayMissHand =
    !contest &&
    view.next?.startsAt &&
    table.seat &&
    !table.seat.ready &&
    !table.seat.sittingOut &&
    !dealing.isPlaying;
  const reminder = table.choices.length > 0 ? 'Your turn' : mayMissHand ? 'A hand is starting' : null;
  return (
    <Dialog key={title} open title={title} wide={sheet === 'rules'} onClose={() => open(null)}>
      {reminder && (
        <button type="button" className="button button--primary turn-reminder" onClick={() => open(null)}>
          {reminder}: back to the table
        </button>
      )}
      {body}
    </Dialog>
  );
}
