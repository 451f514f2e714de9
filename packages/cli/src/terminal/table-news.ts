import {
  awaitsStart,
  buyInTerms,
  games,
  type LeaveReason,
  markedName,
  type Stakes,
  type TableEvent,
  type TableView,
} from '@baize/rules';
import { type Line, toned } from './screen.js';

const DEPARTURES: Record<LeaveReason, string> = {
  left: 'leaves the table',
  idle: 'loses the seat for being idle',
  removed: 'is removed by the host',
  moved: 'is moved to another table',
  out: 'is knocked out',
};
const PAUSED = 'The host has paused the table.';

export function stakesText(stakes: Stakes): string {
  if ('minBet' in stakes) return `bets from ${stakes.minBet} to ${stakes.maxBet}`;
  const blinds = `blinds ${stakes.smallBlind} and ${stakes.bigBlind}`;
  return stakes.ante > 0 ? `${blinds} with an ante of ${stakes.ante}` : blinds;
}

const aside = (text: string): Line[] => [toned('dim', text)];

/** What someone who arrives is told of a table. */
export function describeTable(view: TableView): Line[] {
  const { options, seats, paused } = view;
  const { title } = games[options.game];
  const heading = options.name === title ? title : `${options.name}: ${title}`;
  const names = seats.flatMap((seat) => (seat ? [markedName(seat)] : []));
  return [
    ...aside(`${heading}, ${stakesText(options)}.`),
    ...aside(names.length > 0 ? `At the table: ${names.join(', ')}.` : 'Nobody is seated.'),
    ...(buyInTerms(view)?.freeChips ? aside('The chips are free here: your balance does not change.') : []),
    ...(options.dealer === 'players' ? aside('The players take turns to deal, and a hand takes two.') : []),
    ...(paused ? aside(awaitsStart(view) ? 'The host will start the first hand.' : PAUSED) : []),
  ];
}

/** The comings and goings around the hands. Null for any other event. */
export function tableNews(
  event: TableEvent,
  { view, before, viewerId }: { view: TableView; before: TableView; viewerId: string | undefined },
): Line[] | null {
  switch (event.type) {
    case 'sat':
      return event.occupant.playerId === viewerId ? [] : aside(`${markedName(event.occupant)} sits down.`);
    case 'boughtIn': {
      const seat = view.seats[event.seat];
      return seat ? aside(`${markedName(seat)} adds ${event.chips} to their stack.`) : [];
    }
    case 'level':
      return [toned('bold', `Level ${event.round}: ${stakesText(event.stakes)}.`)];
    case 'left': {
      const seat = before.seats[event.seat];
      if (!seat || (seat.playerId === viewerId && event.reason === 'left')) return [];
      if (seat.playerId === viewerId && event.reason === 'moved')
        return ['', toned('bold', 'You are being moved to another table, to keep the tables even.')];
      return aside(`${markedName(seat)} ${DEPARTURES[event.reason]}.`);
    }
    case 'seatChanged':
      return event.occupant.sittingOut && !before.seats[event.seat]?.sittingOut
        ? aside(`${markedName(event.occupant)} sits out.`)
        : [];
    case 'host': {
      const { host } = event;
      if (!host || host.playerId === before.host?.playerId) return [];
      return aside(host.playerId === viewerId ? 'You are now the host.' : `${host.name} is now the host.`);
    }
    case 'hostAway':
      return event.at === null ? [] : aside('The host is offline. If that lasts, anyone seated can start.');
    case 'removed': {
      const { playerId, name } = event.player;
      return before.seats.some((seat) => seat?.playerId === playerId)
        ? []
        : aside(`${name} ${DEPARTURES.removed}.`);
    }
    case 'configured':
      return view.paused === before.paused || awaitsStart(view)
        ? []
        : aside(view.paused ? PAUSED : 'The table is no longer paused.');
    default:
      return null;
  }
}
