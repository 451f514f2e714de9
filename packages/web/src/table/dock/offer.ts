import type { Room, Table } from '@baize/client';
import type { Choice, HandView, TableView } from '@baize/rules';
import { formatChips } from '../../design/chips.js';
import { moveText } from '../alerts/commentary.js';
import { type Dealing, setPlaying } from '../dealing-in.js';
import { presentations, wordsFor } from '../games/index.js';
import { listOf, positionOf } from '../games/naming.js';
import type { Caption } from '../games/presentation.js';
import type { Join } from '../joining.js';

export interface Action {
  label: string;
  shortcut?: string | undefined;
  /** A move in the hand, which is answered with a receipt and made only once. */
  isMove?: true;
  run: () => Promise<unknown>;
}

/** What the dock says, and what its two buttons do. */
export interface Offer extends Caption {
  /** Changes whenever the buttons come to mean something else. */
  id: string;
  main?: Action | undefined;
  other?: Action | undefined;
  /** Stands in the main button's place when there is nothing to press. */
  waiting?: string;
}

interface Circumstances {
  room: Room;
  table: Table;
  view: TableView;
  dealing: Dealing;
  join: Join;
}

export function decisionOffer(
  { room, table, view }: Circumstances,
  hand: HandView,
  choices: Choice[],
  amount: number,
): Offer {
  const { game } = view.options;
  const turnId = hand.turn?.id ?? '';
  const actionOf = (choice: Choice | undefined): Action | undefined => {
    if (!choice) return undefined;
    const { label, shortcut } = wordsFor(game, choice.move);
    const move = choice.max === undefined ? { move: choice.move } : { move: choice.move, amount };
    const price = move.amount ?? choice.cost;
    const run = () => {
      setPlaying(room, table, true);
      return table.move(move, turnId);
    };
    return {
      label: price === undefined ? label : `${label} ${formatChips(price)}`,
      shortcut,
      isMove: true,
      run,
    };
  };
  return {
    id: turnId,
    headline: 'Your turn',
    detail: presentations[game].question(hand, positionOf(hand, room.state.account?.id ?? null), choices),
    main: actionOf(choices.find(({ move }) => wordsFor(game, move).main)),
    other: actionOf(choices.find(({ move }) => !wordsFor(game, move).main)),
  };
}

function waitingFor({ hand, seats, next }: TableView): string {
  const names = next
    ? seats.flatMap((seat) => (seat && !seat.ready && !seat.sittingOut ? seat.name : []))
    : (hand?.turn?.positions.flatMap((position) => hand.players[position]?.name ?? []) ?? []);
  return names.length > 0 ? `Waiting for ${listOf(names)}` : 'Dealing';
}

function lastMove({ hand, options }: TableView, viewerId: string | null): string {
  const step = hand?.steps.findLast((candidate) => 'move' in candidate);
  return hand && step ? `${moveText(options.game, hand, step, viewerId)}.` : '';
}

/** What is on offer to someone who has no decision to make. */
export function restingOffer({ room, table, view, dealing, join }: Circumstances): Offer {
  const { account, info } = room.state;
  const { hand, next, options, paused } = view;
  const seat = view.seats.find((occupant) => occupant?.playerId === account?.id);
  const offer = (id: string, headline: string, detail: string, rest: Partial<Offer> = {}): Offer => ({
    id,
    headline,
    detail,
    ...rest,
  });
  const joining = { label: 'Deal me in', shortcut: 'n', run: () => join(options.game) };
  const sitOut = { label: 'Sit out', run: dealing.sitOut };
  const leave = { label: 'Leave', run: dealing.leave };

  if (!seat || !account) {
    return view.seats.includes(null)
      ? offer(
          'watching',
          'You are watching',
          next ? 'There is a seat for you.' : 'Sit down now to play the next hand.',
          { main: joining },
        )
      : offer('full', 'You are watching', 'Every seat is taken.', { waiting: 'The table is full' });
  }
  if (seat.leaving === 'removed')
    return offer('removed', 'The host has removed you', 'You leave when this hand ends.');
  if (seat.leaving)
    return offer('leaving', 'You are leaving', 'Your seat is freed when this hand ends.', {
      main: { label: 'Stay', run: () => table.sit() },
    });

  const player = next ? undefined : hand?.players[positionOf(hand, account.id)];
  if (player) {
    const notes: Partial<Record<typeof player.status, string>> = {
      allIn: 'You are all in, and stay in to the end.',
      quit: 'You quit this hand.',
      bust: 'You are bust.',
      out: 'You sit this hand out.',
      won: 'Five cards: you have won.',
    };
    return offer(
      'inHand',
      waitingFor(view),
      seat.sittingOut
        ? 'You sit out from the next hand.'
        : (notes[player.status] ?? lastMove(view, account.id)),
    );
  }
  if (account.chips < options.minBet) {
    const refillTo = info?.refillTo ?? 0;
    const main = {
      label: `Refill to ${formatChips(refillTo)}`,
      shortcut: 'n',
      run: () => room.request('POST /api/me/refill', {}),
    };
    const detail = `Being dealt in takes ${formatChips(options.minBet)}.`;
    return offer('broke', 'You are short of chips', detail, {
      other: leave,
      waiting: 'Too few chips',
      ...(refillTo >= options.minBet && { main }),
    });
  }
  if (paused) {
    const main = { label: 'Resume', run: () => table.configure({ paused: false }) };
    return offer('paused', 'The table is paused', 'The host will resume it.', {
      other: leave,
      waiting: 'Paused',
      ...(view.host?.playerId === account.id && { main }),
    });
  }
  if (seat.ready)
    return offer('ready', 'You are ready', `${waitingFor(view)}.`, { other: sitOut, waiting: 'Ready' });
  if (seat.sittingOut && !dealing.isPlaying) {
    return offer('out', 'You are sitting out', 'Your seat is kept for a while.', {
      main: { ...joining, run: dealing.dealIn },
      other: leave,
    });
  }
  if (!dealing.isPlaying)
    return offer('seated', 'You have a seat', 'Invite friends, or start when you like.', {
      main: joining,
      other: leave,
    });
  if (!next) return offer('late', waitingFor(view), 'You are dealt into the next hand.', { other: sitOut });
  return offer(`next ${next.number}`, 'The next hand is coming', '', {
    main: { label: 'Next hand', shortcut: 'n', run: dealing.dealIn },
    other: sitOut,
  });
}
