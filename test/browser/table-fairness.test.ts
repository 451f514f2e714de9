import { readFile } from 'node:fs/promises';
import { handText, verifyRecord } from '@baize/rules';
import { expectAccessible, openTab, PHONE } from './support.js';
import {
  action,
  cardsOf,
  deal,
  dealMeIn,
  felt,
  LOW_DECK,
  press,
  REFERENCE_DECK,
  untilSaid,
  useCardRoom,
} from './table-support.js';

const club = useCardRoom();
const stayIn = ({ choices: [{ move, min }] }) => ({ move, amount: min });

test('a real deal is verified by the tab that seeded it, and only partly by one that came late', async () => {
  const [ann] = await club.seatPlayers({ game: 'highlow' }, { ann: 100 });
  const tab = await club.visit(ann);
  await dealMeIn(tab);
  await ann.table.until((view) => view.hand);
  const late = await club.visit(ann);
  const hand = await ann.table.playHand(stayIn);

  await untilSaid(late, 'Partly checked');
  await press(tab, /Verified/);
  const details = tab.getByRole('dialog', { name: 'Hand 1' });
  expect(await details.locator('.findings b').allTextContents()).toEqual(['Yes', 'Yes', 'Yes']);
  await details.getByText('Commitment and seeds').click();
  expect(await details.getByRole('definition').allTextContents()).toEqual([
    hand.commitment,
    hand.result.serverSeed,
    hand.clientSeeds[0],
  ]);
  await expectAccessible(tab);
  expect(await tab.getByRole('alert').count()).toBe(0);

  await details.getByRole('link', { name: 'Replay' }).click();
  await tab.waitForURL(`**/hands/${hand.id}`);
  const download = async (format) => {
    const [file] = await Promise.all([
      tab.waitForEvent('download'),
      tab.getByRole('button', { name: `Download as ${format}` }).click(),
    ]);
    return readFile(await file.path(), 'utf8');
  };
  const record = JSON.parse(await download('JSON'));
  expect([record.id, verifyRecord(record).ok]).toEqual([hand.id, true]);
  expect(await download('Text')).toBe(handText(record));
  await tab.getByRole('button', { name: 'Details' }).click();
  await tab.getByRole('heading', { name: 'The record Verified' }).waitFor();
  await expectAccessible(tab);
});

test('a stacked deck raises a warning that stays, and stops the tab from playing on by itself', async () => {
  const [ann] = await club.seatPlayers({ game: 'pontoon' }, { ann: 100 });
  const tab = await club.visit(ann, { viewport: PHONE });
  await tab.clock.install();
  club.room.stackDeck(LOW_DECK);
  await dealMeIn(tab);
  await press(tab, 'Stake 1');
  await press(tab, 'Stand');
  const warning = tab.getByRole('alert').getByText('Hand 1 failed its check.');
  await warning.waitFor();
  await tab.clock.fastForward(6000);
  await expectAccessible(tab);
  expect(ann.table.view.hand.number).toBe(1);

  await press(tab, 'Next hand');
  await action(tab, 'Pass').waitFor();
  await tab.getByRole('alert').getByRole('button', { name: 'Details' }).click();
  expect(await tab.locator('.findings b').allTextContents()).toEqual(['Yes', 'Yes', 'No']);
});

test('anyone with the address steps, scrubs and plays through a finished hand, with its odds', async () => {
  const players = await club.seatPlayers({ game: 'highlow' }, { ann: 100 });
  const [{ table }] = players;
  await deal(club.room, players, REFERENCE_DECK);
  const tab = await openTab(
    await club.chromium.newProfile({ viewport: PHONE }),
    `${club.room.url}/hands/${table.view.hand.id}`,
  );
  await tab.getByRole('heading', { name: 'No hand to replay' }).waitFor();
  await table.playHand(({ choices: [{ move, min }] }) => ({ move, amount: min && 10 }));
  await tab.reload();

  await tab.getByText('Next: ann bet 10').waitFor();
  expect(await cardsOf(tab, 'Dealer')).toEqual(['Face-down card', '6 of clubs, −6']);
  await tab.getByRole('button', { name: 'Step forward' }).click();
  await felt(tab).getByText('Round 2 of 4').waitFor();
  await tab.getByRole('slider').fill('3');
  await tab.getByText(/^Beats the dealer 51\.2%$/).waitFor();
  await expectAccessible(tab);
  await tab.getByRole('button', { name: 'Step back' }).click();
  await felt(tab).getByText('Round 3 of 4').waitFor();
  await tab.getByRole('button', { name: 'Play', exact: true }).click();
  await tab.getByRole('heading', { name: 'ann wins' }).waitFor();
  expect((await cardsOf(tab, 'Dealer'))[0]).toBe('Ace of spades, −1');
  await tab.keyboard.press('Home');
  await felt(tab).getByText('Round 1 of 4').waitFor();
  await tab.getByRole('button', { name: /^Check failed/ }).waitFor();
});
