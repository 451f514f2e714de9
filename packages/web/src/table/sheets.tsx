import type { Table, TableState } from '@baize/client';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Dialog } from '../design/dialog.js';
import { toastError } from '../design/toast.js';
import { introductions } from '../games/introductions.js';
import { RulesGuide } from '../rules/rules-guide.js';
import { useAccount } from '../session/session.js';
import { TableChat } from './company/table-chat.js';
import { HostControls } from './company/host-controls.js';
import { Invitation } from './company/invitation.js';
import type { ContestFrame } from './contest-frame.js';
import type { Dealing } from './dealing-in.js';
import type { FinishedHand } from './results/last-hand.js';
import { ResultDetails } from './results/result-details.js';
import type { Sheet } from './sheet.js';
import { ShortcutList } from './shortcut-list.js';
import { TopUp } from './stacks/top-up.js';
import { TableMenu } from './table-menu.js';

interface Props {
  table: Table;
  state: TableState;
  contest: ContestFrame | undefined;
  isHost: boolean;
  sheet: Sheet;
  open: (sheet: Sheet | null) => void;
  dealing: Dealing;
  tally: ReactNode;
  lastHand: FinishedHand | null;
}

export function Sheets({ table, state, contest, isHost, sheet, open, dealing, tally, lastHand }: Props) {
  const viewerId = useAccount()?.id ?? null;
  const { view } = state;
  const { game } = view.options;
  const gameTitle = introductions[game].title();

  const contentOf = (): [title: string, body: ReactNode] => {
    switch (sheet) {
      case 'menu':
        return [
          t`Table menu`,
          <TableMenu {...{ view, contest, viewerId, isHost, dealing, open, lastHand }} />,
        ];
      case 'invite':
      case 'newInvite':
        if (contest) return [t`Invite`, contest.invitation];
        return [
          t`Invite friends`,
          <Invitation table={table} isHost={isHost} isNew={sheet === 'newInvite'} />,
        ];
      case 'host':
        return [
          t`Host controls`,
          contest?.hostControls ?? <HostControls table={table} onInviteReplaced={() => open('newInvite')} />,
        ];
      case 'chat':
        return [t`Chat`, <TableChat table={table} contest={contest} />];
      case 'tally':
        return [contest ? t`Standings` : t`Tonight`, tally];
      case 'rules':
        return [t`How to play ${gameTitle}`, <RulesGuide game={game} />];
      case 'topUp': {
        const done = (isBuyingIn: boolean) => {
          open(null);
          if (isBuyingIn) dealing.dealIn().catch(toastError);
        };
        return [t`Buy chips`, <TopUp table={table} onDone={done} />];
      }
      case 'keys':
        return [t`Keyboard shortcuts`, <ShortcutList game={game} />];
      default: {
        const { number } = sheet.hand;
        return [t`Hand ${number}`, <ResultDetails finished={sheet} game={game} viewerId={viewerId} />];
      }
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
  const reminder =
    table.choices.length > 0
      ? t`Your turn: back to the table`
      : mayMissHand
        ? t`A hand is starting: back to the table`
        : null;
  return (
    <Dialog key={title} open title={title} wide={sheet === 'rules'} onClose={() => open(null)}>
      {reminder && (
        <button type="button" className="button button--primary turn-reminder" onClick={() => open(null)}>
          {reminder}
        </button>
      )}
      {body}
    </Dialog>
  );
}
