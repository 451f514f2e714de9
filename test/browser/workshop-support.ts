import { randomUUID } from 'node:crypto';

export const STANDER = `export default ({ choices: [first] }) =>
  first.move === 'stake' ? { move: 'stake', amount: first.min } : { move: 'stand' };`;

export const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });

/** Gives its id. */
export async function saveBot(owner, bot) {
  const usual = { id: randomUUID(), name: 'Tried', game: 'pontoon', language: 'javascript', code: STANDER };
  return (await owner.request('POST /api/me/bots/save', { ...usual, ...bot })).id;
}

export async function run(tab, hands = '500') {
  await tab.locator('select[name=hands]').selectOption(hands);
  await button(tab, 'Run').click();
}

export const failureOf = (tab) => tab.getByRole('main').getByRole('alert').textContent();
export const untilScored = (tab) => tab.getByRole('status').getByText('chips a hand').waitFor();
