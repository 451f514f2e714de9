import type { Card } from '../cards.js';
import type { Hand, HandPlayer } from './types.js';

const copyPlayer = (player: HandPlayer<Card>): HandPlayer<Card> => ({
  playerId: player.playerId,
  name: player.name,
  seat: player.seat,
  bot: player.bot,
  startChips: player.startChips,
  chips: player.chips,
  stake: player.stake,
  status: player.status,
  cards: player.cards.slice(),
  faceDown: player.faceDown,
});

/**
 * A copy that can be played on without touching the original. Parts that are only ever replaced are shared.
 * It names each field because V8 gives spread copies ever new shapes, which slows all the code that reads them.
 */
export const copyHand = (hand: Hand): Hand => ({
  id: hand.id,
  number: hand.number,
  commitment: hand.commitment,
  clientSeeds: hand.clientSeeds,
  shoe: hand.shoe,
  players: hand.players.map(copyPlayer),
  round: hand.round,
  caller: hand.caller,
  turn: hand.turn,
  steps: hand.steps.slice(),
  result: hand.result,
  serverSeed: hand.serverSeed,
  deck: hand.deck,
  dealtCount: hand.dealtCount,
  turnCount: hand.turnCount,
  bet: hand.bet,
});
