import * as published from '../src/public.js';
import { Felt } from './felt.js';

test('the published names, which are kept for good', () => {
  expect(Object.keys(published).toSorted()).toEqual([
    'GAME_IDS',
    'commitmentOf',
    'dealCards',
    'foldEvent',
    'legalMoves',
    'oddsOf',
    'simulate',
    'totalOf',
    'verifyRecord',
  ]);
});

test.each(published.GAME_IDS)('they are enough to play %s by the odds and to check the hands', (game) => {
  const { legalMoves, oddsOf, verifyRecord } = published;
  const felt = Felt.seated({ game }, [1000, 1000]);
  const decide = (_, playerId) => {
    const view = felt.view(playerId);
    const choices = legalMoves(view, playerId);
    const position = view.hand.players.findIndex((player) => player.playerId === playerId);
    const [best] = (oddsOf(view, position) ?? []).toSorted((a, b) => b.win - b.lose - (a.win - a.lose));
    const { move, min, max } = choices.find((choice) => choice.move === best?.move) ?? choices[0];
    return { move, amount: best?.win > 0.7 ? max : min };
  };
  for (let hand = 0; hand < 5; hand++) felt.deal().playOut(decide);
  expect(felt.records.map(verifyRecord)).toEqual(Array(5).fill({ ok: true, problems: [] }));
});
