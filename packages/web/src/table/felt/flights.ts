import { bigWinners } from '../../games/result-words.js';
import type { Step } from './stage.js';

const CARD_FLIGHT_MS = 380;
const CHIP_SLIDE_MS = 520;
const CHIP_GAP_MS = 45;
const SHOWER = { chips: 22, ms: 1500 };

const inPixels = (...lengths: number[]): string => lengths.map((length) => `${length}px`).join(' ');

function middleOf(element: Element): { x: number; y: number } {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** How many chips stand for an amount: enough to tell a large bet from a small one. */
export const chipsFor = (amount: number): number => Math.min(amount, 9, Math.ceil(Math.log2(amount + 1)));

export function flyFromShoe(card: HTMLElement): void {
  const shoe = card.closest('.felt')?.querySelector('.felt__shoe');
  if (!shoe) return;
  const [from, to] = [middleOf(shoe), middleOf(card)];
  const transform = `translate(${from.x - to.x}px, ${from.y - to.y}px) rotate(-24deg) scale(0.7)`;
  card.animate(
    { transform: [transform, 'none'], opacity: [0.4, 1, 1, 1] },
    { duration: CARD_FLIGHT_MS, easing: 'cubic-bezier(0.25, 0.7, 0.25, 1)' },
  );
}

function slideChips(layer: HTMLElement, from: Element | null, to: Element | null, amount: number): void {
  if (!from || !to) return;
  const origin = layer.getBoundingClientRect();
  for (let index = 0; index < chipsFor(amount); index++) {
    const chip = layer.appendChild(document.createElement('i'));
    chip.className = 'felt-chip';
    const translate = [from, to]
      .map(middleOf)
      .map(({ x, y }) => inPixels(x - origin.left, y - origin.top - 2 * index));
    const timing = {
      duration: CHIP_SLIDE_MS,
      delay: index * CHIP_GAP_MS,
      easing: 'ease-in-out',
      fill: 'both',
    } as const;
    const slide = chip.animate({ translate, opacity: [0, 1, 1, 1, 1, 1, 0] }, timing);
    slide.onfinish = slide.oncancel = () => chip.remove();
  }
}

/** Throws chips into the air over a big winner. */
function showerChips(layer: HTMLElement, plate: Element | null): void {
  if (!plate) return;
  const { left, top, height } = layer.getBoundingClientRect();
  const { x, y } = middleOf(plate);
  for (let index = 0; index < SHOWER.chips; index++) {
    const chip = layer.appendChild(document.createElement('i'));
    chip.className = 'felt-chip';
    const [across, up] = [(Math.random() - 0.5) * height * 0.5, (0.1 + Math.random() * 0.2) * height];
    const at = (share: number, rise: number) => inPixels(x - left + share * across, y - top - rise);
    const flight = chip.animate(
      [
        { translate: at(0, 0), opacity: 0, easing: 'ease-out' },
        { translate: at(0.55, up), opacity: 1, easing: 'ease-in' },
        { translate: at(1, -up / 3), opacity: 0, rotate: '1turn' },
      ],
      { duration: SHOWER.ms, delay: CHIP_SLIDE_MS + index * 20, fill: 'both' },
    );
    flight.onfinish = flight.oncancel = () => chip.remove();
  }
}

/** Slides chips to the pot at a bet, and out of it at the end. `layer` is an empty element lying over the felt. */
export function moveChips(layer: HTMLElement, { event, view }: Step): void {
  const find = (selector: string) => layer.closest('.felt')?.querySelector(selector) ?? null;
  const plateAt = (position: number) => find(`[data-position="${position}"]>.seat__plate`);
  // Where bets lie before their players, they go to the pot only as the round ends.
  const isGathered = view.hand?.board !== undefined;
  if (event.type === 'bet' && !isGathered)
    slideChips(layer, plateAt(event.position), find('.pot'), event.amount);
  if (event.type === 'round')
    for (const bet of layer.closest('.felt')?.querySelectorAll('.seat__bet') ?? [])
      slideChips(layer, bet, find('.pot'), 3);
  if (event.type !== 'ended') return;
  event.result.payouts.forEach((payout, position) =>
    slideChips(layer, find('.pot'), plateAt(position), payout),
  );
  for (const position of view.hand ? bigWinners(view.hand) : []) showerChips(layer, plateAt(position));
}
