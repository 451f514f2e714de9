import type { Room, Table } from '@baize/client';
import { balanceNeeded, buyInRange, buyInTerms, refusalTo } from '@baize/rules';
import { readBet, Retry } from './questions.js';
import { affordMinimum, type Sitter } from './refill.js';

export type NextStep = 'yes' | 'no' | 'top up' | 'show';

const rangeAt = ({ state: { account } }: Room, { view }: Table) =>
  account && buyInRange(view, account.id, account.chips);

export async function topUp({ room, ask }: Sitter, table: Table): Promise<void> {
  const range = rangeAt(room, table);
  if (!range) return;
  const { min, max } = range;
  const chips = await ask.reading(`Chips to add (${min}-${max}, Enter for ${max})> `, (answer) => {
    const amount = readBet(answer || String(max), range);
    return amount instanceof Retry ? new Retry(`Please give a whole number from ${min} to ${max}.`) : amount;
  });
  await table.topUp(chips);
}

/** Says whether the player has chips for the next hand, after a refill and a new buy-in if those are needed. */
export async function getChips(sitter: Sitter, table: Table): Promise<boolean> {
  const buysIn = buyInTerms(table.view) !== null;
  if (buysIn && table.seat?.stack !== 0) return true;
  if (buysIn) sitter.screen.say('Your stack is empty.');
  if (!(await affordMinimum(sitter, balanceNeeded(table.view.options), table.id))) return false;
  if (buysIn) await topUp(sitter, table);
  return true;
}

/** Where players buy in, the pause between hands is also the time to top up and to show one's cards. */
export function askNextStep({ room, ask }: Sitter, table: Table): Promise<NextStep> {
  const playerId = room.state.account?.id ?? '';
  const { hand } = table.view;
  const isHidden = hand?.players.some((player) => player.playerId === playerId && player.faceDown > 0);
  const asker = { playerId, removed: false, now: room.now(), balanceOf: () => 0 };
  const extras: NextStep[] = [
    ...(table.seat?.stack && rangeAt(room, table) ? ['top up' as const] : []),
    ...(isHidden && !refusalTo.show(table.view, asker) ? ['show' as const] : []),
  ];
  const offers = extras.map((step) => `, ${step.charAt(0).toUpperCase()} to ${step}`).join('');
  return ask.oneOf(`Next Game? (Y/N${offers})> `, ['yes', 'no', ...extras]);
}
