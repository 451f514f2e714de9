import type { HandResult, HandView } from '../hand/types.js';
import type { BotHand, Decision, SeenTurn } from './decision.js';

/**
 * What a bot is shown. It names each field of a hand, so that a new secret stays out, and shares no object with the
 * views, so that a bot may change it.
 *
 * The command also compiles this function's text inside a bot's context, to make the copy of that context's own objects.
 * So it uses nothing from outside itself, and hands no part of a view to a built-in function, which a bot could replace.
 */
export function decisionOf({ choices, me, hand: view }: SeenTurn, finished: HandView[]): Decision {
  function each<Item, Copy>(items: readonly Item[], copyOf: (item: Item) => Copy): Copy[] {
    const copies = Array<Copy>(items.length);
    for (let index = 0; index < items.length; index++) copies[index] = copyOf(items[index] as Item);
    return copies;
  }
  const list = <Item>(items: readonly Item[]) => each(items, (item) => item);

  const resultOf = ({ stopped, totals, payouts, outcomes, pots }: HandResult): BotHand['result'] => ({
    stopped,
    ...(totals && { totals: list(totals) }),
    payouts: list(payouts),
    outcomes: list(outcomes),
    pots: each(pots, ({ chips, contenders, winners }) => ({
      chips,
      contenders: list(contenders),
      winners: list(winners),
    })),
  });

  function handOf({
    id,
    number,
    shoe,
    players,
    round,
    turn,
    steps,
    result,
    caller,
    blinds,
    board,
  }: HandView) {
    const hand: BotHand = {
      id,
      number,
      shoe: shoe && each(shoe, list),
      players: each(players, (player) => ({ ...player, cards: list(player.cards) })),
      round,
      turn: turn && {
        ...turn,
        positions: list(turn.positions),
        choices: each(turn.choices, (it) => ({ ...it })),
      },
      steps: each(steps, (step) => ({ ...step })),
      result: result && resultOf(result),
    };
    if (blinds) {
      hand.blinds = { ...blinds, posted: list(blinds.posted) };
      hand.board = list(board ?? []);
    } else hand.caller = caller ? { ...caller } : null;
    return hand;
  }

  const hand = handOf(view);
  return {
    choices: each(choices, (choice) => ({ ...choice })),
    me: hand.players.find(({ playerId }) => playerId === me.playerId) as Decision['me'],
    hand,
    finished: each(finished, handOf),
  };
}
