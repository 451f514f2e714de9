import { programFlag } from '../bot-mark.js';
import { isHouse } from '../hand/roles.js';
import type { HandView } from '../hand/types.js';
import type { SeatView, TableView, TallyLine } from './view-types.js';

export const MAX_TALLY_LINES = 16;
/** An evening's buy-ins should add up, so those who have left are remembered for longer. */
export const MAX_BUY_IN_LINES = 50;

function lineOf(
  tally: TallyLine[],
  player: Pick<SeatView, 'playerId' | 'name' | 'bot' | 'program'>,
): TallyLine {
  const { playerId, name, bot } = player;
  const line = tally.find((other) => other.playerId === playerId);
  return { ...(line ?? { playerId, name, bot, hands: 0, net: 0 }), name, ...programFlag(player) };
}

/** The latest players come first, so it is those longest gone who drop off the end. */
const withFirst = (lines: TallyLine[], tally: TallyLine[]): TallyLine[] => [
  ...lines,
  ...tally.filter((line) => !lines.some(({ playerId }) => playerId === line.playerId)),
];

/** Adds a finished hand. */
export function addToTally(tally: TallyLine[], { players, result }: HandView): TallyLine[] {
  const played = players.flatMap((player, position): TallyLine[] => {
    if (isHouse(player) || !result?.outcomes[position]) return [];
    const line = lineOf(tally, player);
    const won = (result.payouts[position] ?? 0) - player.stake;
    line.hands += 1;
    line.net += won;
    if (line.stack !== undefined) line.stack += won;
    return [line];
  });
  return withFirst(played, tally).slice(0, Math.max(MAX_TALLY_LINES, tally.length));
}

export function tallyBuyIn({ tally, seats }: TableView, seat: SeatView, chips: number): TallyLine[] {
  const line = lineOf(tally, seat);
  const { boughtIn = 0, cashedOut = 0, stack = 0 } = line;
  const lines = withFirst([{ ...line, boughtIn: boughtIn + chips, cashedOut, stack: stack + chips }], tally);
  if (lines.length <= MAX_BUY_IN_LINES) return lines;
  const longestGone = lines.findLast(({ playerId }) => !seats.some((other) => other?.playerId === playerId));
  return lines.filter((other) => other !== longestGone);
}

/** Someone who goes without having played a hand leaves no line. */
export function tallyCashOut(tally: TallyLine[], { playerId, stack }: SeatView): TallyLine[] {
  if (stack === undefined) return tally;
  return tally.flatMap((line) => {
    if (line.playerId !== playerId) return line;
    return line.hands === 0 ? [] : { ...line, cashedOut: (line.cashedOut ?? 0) + stack, stack: 0 };
  });
}
