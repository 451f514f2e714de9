import { expectAccessible, untilChips } from './support.js';
import { cardsOf, deal, untilSaid, useCardRoom } from './table-support.js';

const club = useCardRoom();

test("the dealer's card turns over, and no balance gives the result away before the last card", async () => {
  const [ann] = await club.seatPlayers({ game: 'pontoon' }, { ann: 100 });
  const tab = await club.visit(ann, { reducedMotion: 'no-preference' });
  await deal(club.room, [ann], 'TH 2C KS 3D 4H 5S TD');
  await ann.table.move({ move: 'stake', amount: 10 });
  await untilChips(tab, 90);
  await tab.evaluate(() => {
    window.turned = 0;
    document.addEventListener(
      'animationstart',
      ({ target }) => (window.turned += Number(!!target.closest('.fan__card'))),
    );
    new MutationObserver(() => {
      if (document.querySelector('.account-button').textContent.includes('110 chips'))
        window.cardsWhenPaid ??= document.querySelectorAll('.fan__card').length;
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await ann.table.move({ move: 'stand' });
  await untilChips(tab, 110);

  expect(await tab.evaluate(() => window.cardsWhenPaid)).toBe(7);
  expect(await tab.evaluate(() => window.turned)).toBeGreaterThan(0);
  expect(await cardsOf(tab, 'Dealer')).toContain('2 of clubs, 2');
});

test('a hand that the server had to stop is shown as such, with the stake back and its seed', async () => {
  const [ann] = await club.seatPlayers({ game: 'highlow' }, { ann: 100 });
  const tab = await club.visit(ann);
  await deal(club.room, [ann]);
  await club.room.server.node.tables.run({
    tableId: ann.table.id,
    type: 'stop',
    stakes: { [ann.client.state.account.id]: ann.table.view.hand.players[0].stake },
  });

  await untilSaid(tab, /stopped/i);
  await untilChips(tab, 100);
  await tab.getByRole('button', { name: /^Hand stopped Hand 1/ }).click();
  await tab.getByText('Commitment and seeds').click();
  await tab.getByText((await ann.table.until((view) => view.hand.result)).hand.result.serverSeed).waitFor();
  await expectAccessible(tab);
});
