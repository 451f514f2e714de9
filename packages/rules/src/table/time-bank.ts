// In a contest everyone waits for the slowest, so time beyond the first seconds of a turn comes out of a bank.
import type { Turn } from '../hand/types.js';
import type { TableOptions } from './options.js';
import type { Seat } from './types.js';

export const TIME_BANK = { freeSeconds: 5, fullSeconds: 40, secondsPerHand: 2 } as const;
const FREE_MS = TIME_BANK.freeSeconds * 1000;

/** A full bank always covers one whole turn. */
const fullBankMs = ({ turnSeconds }: TableOptions) =>
  1000 * Math.max(TIME_BANK.fullSeconds, turnSeconds - TIME_BANK.freeSeconds);

function credit(seat: Seat, ms: number, options: TableOptions): void {
  const full = fullBankMs(options);
  seat.bankMs = Math.max(0, Math.min(full, (seat.bankMs ?? full) + ms));
}

export const creditHand = (seat: Seat, options: TableOptions): void =>
  credit(seat, TIME_BANK.secondsPerHand * 1000, options);

/** A slow answer is paid for, and a quick one earns back what it saved. */
export function chargeTurn(seat: Seat, { bankFrom }: Turn, now: number, options: TableOptions): void {
  if (bankFrom !== undefined) credit(seat, Math.min(FREE_MS, bankFrom - now), options);
}

/** The clock of a turn that can be seen from `shownAt`. `seats` are those of `turn.positions`. */
export function bankedClock(
  turn: Turn,
  seats: Seat[],
  shownAt: number,
  options: TableOptions,
): Partial<Turn> {
  const bankFrom = turn.bankFrom ?? shownAt + FREE_MS;
  const most = options.turnSeconds * 1000 - FREE_MS;
  const ends = seats.map(({ bankMs = most }) => bankFrom + Math.min(bankMs, most));
  const own = ends.length > 1 && {
    deadlines: Object.fromEntries(turn.positions.map((at, index) => [at, ends[index] ?? 0])),
  };
  return { bankFrom, deadline: Math.max(...ends), ...own };
}

/** When a player's time runs out. Where several are asked at once, their banks may differ. */
export const deadlineFor = (turn: Turn, position: number): number | null =>
  turn.deadlines?.[position] ?? turn.deadline;
