import type { Page } from 'playwright-core';
import { startRoom } from '../support/room.js';
import { openTab, useChromium } from './support.js';

/** The player wins 40 by betting 10, following, and betting 10 twice more. */
export const REFERENCE_DECK = 'AD AS 6S 6C 7H 9D 9S AH KH 2S';
/** For one player of Pontoon, who holds 4 and may draw twice without ending the hand. */
export const LOW_DECK = '2H TC 2S 9D 3H 3S 4D';

/** The smallest window with the side panel. Drawing in software takes most of these tests' time. */
export const LAPTOP = { width: 1080, height: 640 };

export const dock = (tab: Page) => tab.getByRole('region', { name: 'Your actions' });
export const felt = (tab: Page) => tab.getByRole('region', { name: 'The table' });
export const seat = (tab: Page, name: string) => felt(tab).getByRole('group', { name });
export const action = (tab: Page, name: string | RegExp) =>
  dock(tab).getByRole('button', { name, exact: true });
export const press = (tab: Page, name: string | RegExp) => action(tab, name).click();
/** Waits until a button would take a press. */
export const untilLive = (tab: Page, name: string) =>
  action(tab, name).and(tab.locator('[aria-disabled=false]')).waitFor();
export const untilSaid = (tab: Page, text: string | RegExp) => dock(tab).getByText(text).first().waitFor();
export const cardsOf = (tab: Page, name: string) =>
  seat(tab, name)
    .locator('.fan__card > svg')
    .evaluateAll((cards) => cards.map((card) => card.getAttribute('aria-label')));
export const movesOf = (table) => table.view.hand.steps.map(({ move }) => move);

/** Gives a function that lists, by class, all that has been set flying since. */
export async function recordFlights(tab: Page) {
  await tab.evaluate(() => {
    const { animate } = Element.prototype;
    window.flights = [];
    Element.prototype.animate = function (...args) {
      window.flights.push(this.className);
      return animate.apply(this, args);
    };
  });
  return () => tab.evaluate(() => window.flights);
}

export async function bet(tab: Page, amount: number, verb = 'Bet') {
  await dock(tab).getByRole('textbox').fill(String(amount));
  await press(tab, `${verb} ${amount}`);
}

export async function openFromMenu(tab: Page, item: string) {
  await tab.getByRole('button', { name: 'Table menu' }).click();
  await tab.getByRole('dialog').getByRole('button', { name: item }).click();
}

/** Sits down, or starts playing, as someone who is new to the game. */
export async function dealMeIn(tab: Page) {
  await press(tab, 'Deal me in');
  await tab.getByRole('dialog').getByRole('button', { name: 'Deal me in' }).click();
}

/** A browser, and a fresh room for each test. */
export function useCardRoom(limits = {}) {
  const chromium = useChromium();
  const club = {
    chromium,
    room: undefined,

    /** Seats new accounts, each with a client of its own. The first is the host. */
    async seatPlayers(options, chipsByLogin: Record<string, number>) {
      const players = [];
      for (const [login, chips] of Object.entries(chipsByLogin)) {
        await club.room.addPlayer(login, { chips });
        const client = await club.room.connect(login);
        const table = players[0]?.table ?? (await client.createTable({ turnSeconds: 300, ...options }));
        const { invite } = table.state;
        const path = `/t/${table.id}${invite ? `#${invite}` : ''}`;
        players.push({ client, token: client.token, path, table: await client.sit(table.id, { invite }) });
      }
      return players;
    },

    /** Opens a player's table in a tab, and waits until it is drawn. */
    async visit({ token, path }, { url = club.room.url, profile = undefined, ...browserOptions } = {}) {
      const tab = await openTab(
        profile ?? (await chromium.newProfile({ viewport: LAPTOP, ...browserOptions })),
        url + path,
        {
          token,
        },
      );
      await felt(tab).waitFor();
      return tab;
    },
  };
  beforeEach(async () => (club.room = await startRoom({ page: true, limits: { botDelayMs: 1, ...limits } })));
  afterEach(() => club.room.stop());
  return club;
}

export async function deal(room, players, deck?: string) {
  if (deck) room.stackDeck(deck);
  for (const { table } of players) await table.ready();
  for (const { table } of players) await table.until((view) => view.hand);
}
