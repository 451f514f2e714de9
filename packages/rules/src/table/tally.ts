import { programFlag } from '../bot-mark.js';
import { isHouse } from '../hand/roles.js';
import type { HandView } from '../hand/types.js';
import type { TallyLine } from './types.js';

export const MAX_TALLY_LINES = 16;

/** Adds a finished hand. The latest players come first, so it is those longest gone who drop off the end. */
export function addToTally(tally: TallyLine[], { players, result }: HandView): TallyLine[] {
  const played = players.flatMap((player, position): TallyLine[] => {
    const { playerId, name, bot, stake } = player;
    if (isHouse(player) || !result?.outcomes[position]) return [];
    const { hands = 0, net = 0 } = tally.find((line) => line.playerId === playerId) ?? {};
    return [
      {
        playerId,
        name,
        bot,
        ...programFlag(player),
        hands: hands + 1,
        net: net + (result.payouts[position] ?? 0) - stake,
      },
    ];
  });
  const others = tally.filter((line) => !played.some(({ playerId }) => playerId === line.playerId));
  return [...played, ...others].slice(0, MAX_TALLY_LINES);
}
