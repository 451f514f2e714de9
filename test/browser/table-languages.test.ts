import { eventually } from '../support/eventually.js';
import { openTab } from './support.js';
import {
  action,
  deal,
  dock,
  felt,
  LOW_DECK,
  movesOf,
  press,
  seat,
  untilLive,
  untilSaid,
  useCardRoom,
} from './table-support.js';

const club = useCardRoom();

/**
 * Does to a page what Chrome's translation does, now and after every change: each text node is replaced by a new one
 * inside two font elements. Its language is English in capitals.
 */
function translate() {
  const pass = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest('font, svg, [translate=no]')) continue;
      if (text.parentNode.childNodes.length > 1) console.error(`"${text.data}" is text with siblings`);
      const font = document.createElement('font');
      font.appendChild(document.createElement('font')).append(text.data.toUpperCase());
      text.replaceWith(font);
    }
  };
  new MutationObserver(pass).observe(document.body, { subtree: true, childList: true, characterData: true });
  pass();
}

/** Where some of an element's text is drawn. */
const boxOf = (locator, part) =>
  locator.evaluate((element, wanted) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode() && !walker.currentNode.data.includes(wanted));
    const range = new Range();
    const at = walker.currentNode.data.indexOf(wanted);
    range.setStart(walker.currentNode, at);
    range.setEnd(walker.currentNode, at + wanted.length);
    return range.getBoundingClientRect().toJSON();
  }, part);

test('under a browser’s translation nothing crashes or goes stale, and names stay as they are', async () => {
  const players = await club.seatPlayers({ game: 'pontoon' }, { willow: 100, bob: 100 });
  const [willow, bob] = players;
  const tab = await club.visit(willow);
  await tab.evaluate(translate);
  const shown = (text) =>
    eventually(async () => expect(await tab.locator('body').textContent()).toContain(text));

  await (await club.room.connect()).watch(willow.table.id);
  await shown('1 WATCHING');
  await (await club.room.connect()).watch(willow.table.id);
  await shown('2 WATCHING');
  await deal(club.room, players, '2H TH TC 2S 8S 9D 3H');
  await bob.table.move({ move: 'stake', amount: 7 });
  await press(tab, 'STAKE 1');
  await shown('TOTAL 4');
  await press(tab, 'HIT');
  await shown('TOTAL 7');
  await bob.table.say('well played');
  await shown('bob WELL PLAYED');
  await press(tab, 'STAND');
  await bob.table.playHand(() => ({ move: 'stand' }));
  await shown('YOU LOSE 1');
  expect(await seat(tab, 'willow').textContent()).toContain('willow99');

  await tab.getByRole('button', { name: /in detail/i }).click();
  await tab.getByRole('link', { name: 'Replay' }).click();
  await tab.getByRole('button', { name: 'Step forward' }).click();
  await shown('2/');
  for (const [place, words] of [
    ['Lobby', 'OPEN TABLES'],
    ['Leaders', 'willow'],
    ['Rules', 'HIGHLOW SUM'],
  ]) {
    await tab.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: place }).click();
    await shown(words);
  }
});

test('a right-to-left name ends in its digit, and a long line is previewed from its start', async () => {
  const [ann, dana] = await club.seatPlayers({ game: 'pontoon' }, { ann: 100, דנה2: 100 });
  const tab = await club.visit(ann, { viewport: { width: 360, height: 640 } });
  const plate = seat(tab, 'דנה2');
  expect((await boxOf(plate, '2')).right).toBeLessThanOrEqual((await boxOf(plate, 'דנה')).left + 1);

  await dana.table.say(`\u202bראשון\t${'מילה '.repeat(20)}אחרון\u202c`);
  const preview = tab.locator('.table-bar__said');
  const [line, first] = [await preview.boundingBox(), await boxOf(preview, 'ראשון')];
  expect(first.left).toBeGreaterThan(line.x);
  expect(first.right).toBeLessThanOrEqual(line.x + line.width + 1);
});

test('in Arabic a sentence on the felt runs from the right, up to a Latin name', async () => {
  const players = await club.seatPlayers({ game: 'pontoon' }, { ann: 100, bob: 100 });
  await deal(club.room, players, 'TH 9H TC TS 9S 7C');
  const stand = ({ choices: [{ max }] }) => (max ? { move: 'stake', amount: 1 } : { move: 'stand' });
  await Promise.all(players.map(({ table }) => table.playHand(stand)));
  const tab = await openTab(
    await club.chromium.newProfile({ locale: 'ar' }),
    club.room.url + players[0].path,
    players[0],
  );
  const caption = tab.locator('.felt__caption');
  const [first, last] = [await boxOf(caption, 'الفائزون'), await boxOf(caption, 'bob')];
  expect(last.top).toBeLessThan(first.bottom);
  expect(last.right).toBeLessThan(first.left);
});

test('an amount is taken as typed or not at all, on any keyboard, and lasts for one hand', async () => {
  const players = await club.seatPlayers({ game: 'pontoon' }, { ann: 100 });
  const [{ table }] = players;
  const tab = await club.visit(players[0]);
  const keyboard = await tab.context().newCDPSession(tab);
  const strike = (key, code) =>
    keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, text: key });
  await deal(club.room, players, LOW_DECK);
  await untilLive(tab, 'Stake 1');
  const amount = dock(tab).getByRole('textbox');

  await amount.focus();
  await tab.keyboard.type('1.5b');
  await untilSaid(tab, 'Type a whole number from 1 to 100.');
  await amount.fill('');
  await keyboard.send('Input.imeSetComposition', { text: '１２', selectionStart: 2, selectionEnd: 2 });
  await untilLive(tab, 'Stake 12');
  await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'b', code: 'KeyB' });
  await keyboard.send('Input.insertText', { text: '１２' });
  await amount.fill('١٥');
  await untilLive(tab, 'Stake 15');
  expect(movesOf(table)).toEqual([]);
  await strike('и', 'KeyB');
  await untilLive(tab, 'Stand');
  expect(table.view.hand.players[0].stake).toBe(15);

  await strike('ד', 'KeyS');
  await press(tab, 'Next hand');
  await felt(tab).getByText('Hand 2').waitFor();
  expect(await action(tab, /^Stake/).textContent()).toBe('Stake 1');
});
