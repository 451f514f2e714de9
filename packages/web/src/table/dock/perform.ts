import type { Room, Table } from '@baize/client';
import { awaitsStart } from '@baize/rules';
import type { ContestFrame } from '../contest-frame.js';
import { canPay, type Dealing, setPlaying, setWaitingForBlind } from '../dealing-in.js';
import type { Join } from '../joining.js';
import type { Intent } from './situation.js';
import type { Entries } from './use-entries.js';

interface Means {
  room: Room;
  table: Table;
  dealing: Dealing;
  /** An ordinary table has the one, and a contest's the other. */
  join?: Join | undefined;
  contest?: ContestFrame | undefined;
  open: (sheet: 'invite' | 'topUp') => void;
  entries: Entries;
}

async function start(room: Room, table: Table, dealing: Dealing): Promise<void> {
  const canPlay = table.seat?.sittingOut === false && canPay(table.view, room.state.account);
  // Getting ready first puts this tab's seed into the first hand.
  if (awaitsStart(table.view) && canPlay) await dealing.dealIn();
  await table.start();
}

export async function perform(
  intent: Intent,
  { room, table, dealing, join, contest, open, entries }: Means,
): Promise<unknown> {
  switch (intent.type) {
    case 'move':
      setPlaying(room, table, true);
      return table.move(intent.move, intent.turnId);
    case 'join':
      return join?.(table.view.options.game);
    case 'dealIn':
      return dealing.dealIn();
    case 'sitOut':
      return dealing.sitOut();
    case 'leave':
      return dealing.leave();
    case 'stay':
      return table.sit().then(dealing.dealIn);
    case 'start':
      return start(room, table, dealing);
    case 'invite':
    case 'topUp':
      return open(intent.type);
    case 'plan':
      return entries.setPlan(intent.plan);
    case 'doubt':
      return entries.doubt(intent.move);
    case 'blind':
      setWaitingForBlind(room, table.id, intent.waits);
      return table.seat?.ready ? dealing.dealIn() : undefined;
    case 'show':
      return table.show();
    case 'comeBack':
      return table.sit();
    case 'resumeContest':
      return contest?.contest.resume();
    case 'standings':
      return contest?.leave();
    case 'refill':
      return room.request('POST /api/me/refill', { tableId: table.id });
  }
}
