import { type Choice, type HandView, type Odds, sum } from '@baize/rules';
import { plural, t } from '@lingui/core/macro';
import { formatChips } from '../../design/numbers.js';
import { percent } from '../percent.js';
import { chipsWithinReach } from '../pots.js';
import type { Size } from '../presentation.js';
import { isLive } from './showdown.js';

export const betAt = (hand: HandView, position: number): number => hand.players[position]?.bet ?? 0;
export const potOf = ({ players }: HandView): number => sum(players.map(({ stake }) => stake));
export const costOf = (choices: Choice[]): number => choices.find(({ move }) => move === 'call')?.cost ?? 0;

/** Nobody has bet on this street, so a raise is called a bet. */
export const isUnopened = ({ players }: HandView): boolean => players.every(({ bet }) => !bet);

/** Whether raising to this amount takes all that the player has. */
export const isEverything = (hand: HandView, position: number, amount = 0): boolean =>
  amount === betAt(hand, position) + (hand.players[position]?.chips ?? 0);

/** A raise of the pot is by as much as the pot holds once the raiser has called. */
export function raiseSizes(hand: HandView, position: number, choices: Choice[]): Size[] {
  const { min = 0, max = 0 } = choices.find(({ move }) => move === 'raise') ?? {};
  const cost = costOf(choices);
  const byShare = (share: number) =>
    Math.max(min, Math.min(max, betAt(hand, position) + cost + Math.round(share * (potOf(hand) + cost))));
  return [
    { label: t({ message: 'Min', comment: 'The least raise' }), amount: min },
    { label: t`½ pot`, amount: byShare(0.5) },
    { label: t({ message: 'Pot', context: 'a raise the size of the pot' }), amount: byShare(1) },
    { label: t`All in`, amount: max },
  ];
}

/** The share of the time that a call must win to pay for itself. Chips beyond the caller's reach don't count. */
export function potOdds(hand: HandView, position: number, cost: number): number {
  const players = hand.players.map((player, at) =>
    at === position ? { ...player, stake: player.stake + cost } : player,
  );
  return cost / chipsWithinReach({ ...hand, players }, position);
}

export function oddsText([chances]: Odds, hand: HandView, position: number, choices: Choice[]): string {
  if (!chances) return '';
  const rivals = hand.players.filter(isLive).length - 1;
  const wins = percent(chances.win, 0);
  const chance = chances.estimate
    ? plural(rivals, {
        one: `Estimate: wins ${wins} against # unknown hand.`,
        other: `Estimate: wins ${wins} against # unknown hands.`,
      })
    : plural(rivals, {
        one: `Wins ${wins} against # unknown hand.`,
        other: `Wins ${wins} against # unknown hands.`,
      });
  const [ties, cost] = [percent(chances.draw, 0), costOf(choices)];
  const needed = percent(potOdds(hand, position, cost), 0);
  return [chance, chances.draw >= 0.05 && t`Ties ${ties}.`, cost > 0 && t`A call needs ${needed}.`]
    .filter(Boolean)
    .join(' ');
}

export function question(hand: HandView, position: number, choices: Choice[]): string {
  const cost = costOf(choices);
  const [chips, pot] = [formatChips(cost), formatChips(potOf(hand))];
  if (cost === 0) return t`Checking is free. The pot is ${pot}.`;
  return cost === hand.players[position]?.chips
    ? t`Calling takes your last ${chips}. The pot is ${pot}.`
    : t`${chips} to call. The pot is ${pot}.`;
}
