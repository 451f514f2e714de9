import { type Choice, itemAt, type Move, oddsOf, sum } from '@baize/rules';
import { type Questions, readBet, Retry } from '../questions.js';
import type { OwnTurn } from './presentation.js';

const percent = (share: number) => `${Math.round(100 * share)}%`;

/** The chance of winning, beside the chance that a call needs to break even. */
function hint({ view, position }: OwnTurn, cost: number): string {
  const [odds] = (view.options.hints && oddsOf(view, position)) || [];
  if (!odds || !view.hand) return 'The host has turned hints off.';
  const { players } = view.hand;
  const me = itemAt(players, position);
  const pot = sum(players.map(({ stake }) => Math.min(stake, me.stake + cost))) + cost;
  const chances = `Against unknown hands you win ${percent(odds.win)} and tie ${percent(odds.draw)} of the time`;
  const needed = cost > 0 ? ` A call pays if you win over ${percent(cost / pot)}.` : '';
  return `${chances}${odds.estimate ? ' (an estimate)' : ''}.${needed}`;
}

function promptOf(stay: Choice, raise: Choice | undefined, isOpened: boolean, chips: number): string {
  const range = raise?.min === raise?.max ? raise?.min : `${raise?.min}-${raise?.max}`;
  const offers = [
    stay.cost === undefined ? '[C]heck' : `[C]all ${stay.cost}${stay.cost === chips ? ' (all in)' : ''}`,
    ...(raise ? [isOpened ? `[R]aise to ${range}` : `[B]et ${range}`] : []),
  ];
  return `${offers.join(', ')} or [F]old?: `;
}

/** Takes `c`, `f`, `r`, `r 12`, `all in` and `odds`, or the words in full. A bet and a raise are the same move. */
export async function askForMove(turn: OwnTurn, ask: Questions): Promise<Move> {
  const { choices, view, position } = turn;
  const players = view.hand?.players ?? [];
  const { chips } = itemAt(players, position);
  const stay = itemAt(choices, 0);
  const raise = choices.find(({ move }) => move === 'raise');
  const isOpened = players.some(({ bet }) => bet);

  const move = await ask.reading(promptOf(stay, raise, isOpened, chips), (answer): Move | Retry => {
    if (['c', stay.move].includes(answer)) return { move: stay.move };
    if (['f', 'fold'].includes(answer)) return { move: 'fold' };
    if (['o', 'odds', '?'].includes(answer)) return new Retry(hint(turn, stay.cost ?? 0));
    const isAllIn = /^(a|all[ -]?in)$/.test(answer);
    if (isAllIn && stay.cost === chips) return { move: stay.move };
    const [isRaise, typed] = /^(?:r|raise|b|bet)(?:\s+to)?\s*(\d+)?$/.exec(answer) ?? [];
    if (!isRaise && !isAllIn) {
      const raising = raise ? `, R ${raise.min} to make it ${raise.min}, A for all in` : '';
      return new Retry(`Please answer C to ${stay.move}${raising}, F to fold or O for the odds.`);
    }
    if (!raise) return new Retry(`You cannot raise here: ${stay.move} or fold.`);
    if (isAllIn) return { move: 'raise', amount: raise.max };
    const amount = typed === undefined ? undefined : readBet(typed, raise);
    return amount instanceof Retry ? amount : { move: 'raise', amount };
  });

  if (raise && move.move === 'raise' && move.amount === undefined)
    return { move: 'raise', amount: await ask.bet(isOpened ? 'Raise to: ' : 'Bet: ', raise) };
  if (move.move !== 'fold' || stay.move !== 'check') return move;
  return (await ask.yesOrNo('Checking is free. Fold anyway? (Y/N)> ')) ? move : { move: 'check' };
}
