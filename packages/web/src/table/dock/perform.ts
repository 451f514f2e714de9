import type { Room, Table } from '@baize/client';
import { type Dealing, setPlaying } from '../dealing-in.js';
import type { Join } from '../joining.js';
import type { Intent } from './situation.js';

interface Means {
  room: Room;
  table: Table;
  dealing: Dealing;
  join: Join;
}

export function perform(intent: Intent, { room, table, dealing, join }: Means): Promise<unknown> {
  switch (intent.type) {
    case 'move':
      setPlaying(room, table, true);
      return table.move(intent.move, intent.turnId);
    case 'join':
      return join(table.view.options.game);
    case 'dealIn':
      return dealing.dealIn();
    case 'sitOut':
      return dealing.sitOut();
    case 'leave':
      return dealing.leave();
    case 'stay':
      return table.sit().then(dealing.dealIn);
    case 'resume':
      return table.configure({ paused: false });
    case 'refill':
      return room.request('POST /api/me/refill', {});
  }
}
