import { plainBlinds } from '../games/holdem/blinds.js';
import { games } from '../games/index.js';
import { choicesWith } from '../hand/choices.js';
import { applyMove, startHand } from '../hand/flow.js';
import { HOUSE_DEALER } from '../hand/roles.js';
import { hasHouse } from '../hand/rules.js';
import type { Entrant, Hand, HandOpening, Move, Turn } from '../hand/types.js';
import { viewHand } from '../hand/view.js';
import { itemAt } from '../invariant.js';
import type { Contestant } from './contestants.js';
import { type SimulatedDeal, TABLE_ID } from './deals.js';
import { readAnswer, type SeenTurn } from './decision.js';
import { decisionOf } from './decision-of.js';
import type { SimulatedTable } from './setup.js';

/** A record's text is bounded, and a command line may be long. */
const MAX_RECORDED_NAME = 200;

function openingOf(
  deal: SimulatedDeal,
  table: SimulatedTable,
  seated: Contestant[],
  count: number,
): HandOpening {
  const entrants = seated.map(({ playerId, name }, seat): Entrant => {
    return { playerId, name: name.slice(-MAX_RECORDED_NAME), seat, bot: true, startChips: table.stack };
  });
  if (hasHouse(table)) entrants.push(HOUSE_DEALER);
  const { number, commitment, clientSeeds, shoe } = deal;
  const opening: HandOpening = {
    id: `${TABLE_ID}-${count}`,
    number,
    commitment,
    clientSeeds,
    shoe,
    entrants,
  };
  if ('bigBlind' in table) opening.blinds = plainBlinds(seated.length);
  return opening;
}

function seenAt(hand: Hand, turn: Turn, position: number): SeenTurn {
  const { playerId, chips } = itemAt(hand.players, position);
  const view = viewHand(hand, playerId);
  return { choices: choicesWith(turn, chips), me: itemAt(view.players, position), hand: view };
}

const isPromise = (value: unknown): value is PromiseLike<unknown> =>
  typeof (value as Partial<PromiseLike<unknown>> | undefined)?.then === 'function';

/** Plays a hand to its end. `seated` go by position, and `count` is the hand's place among all that are played. */
export async function playHand(
  deal: SimulatedDeal,
  table: SimulatedTable,
  seated: Contestant[],
  count: number,
): Promise<Hand> {
  const game = games[table.game];
  const opening = openingOf(deal, table, seated, count);
  const play = startHand(game, opening, deal.secrets, table, { events: [], secrets: [] });
  const { hand } = play;
  for (let turn = hand.turn; turn; turn = hand.turn) {
    const position = itemAt(turn.positions, 0);
    const contestant = itemAt(seated, position);
    let move: Move | undefined;
    if (!contestant.forfeited) {
      try {
        const answer = contestant.decide(seenAt(hand, turn, position));
        // Waiting for an answer that is already there would take longer than most bots do.
        move = readAnswer(isPromise(answer) ? await answer : answer, turn, play.player(position).chips);
      } catch (cause) {
        await contestant.noteFailure(count, decisionOf(seenAt(hand, turn, position), []), cause);
      }
    }
    applyMove(game, play, position, move ?? game.whenAway(play, position));
  }
  for (const contestant of seated) contestant.noteFinished(hand);
  return hand;
}
