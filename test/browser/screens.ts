import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from 'playwright-core';

/** The least that can be read on a phone, in pixels. */
const MIN_FONT = 9;

/** What is wrong with a table as it is drawn: parts that leave the window or lie over one another, and tiny text. */
export const layoutFaults = (tab: Page) =>
  tab.evaluate((minFont) => {
    const all = (selector) =>
      [...document.querySelectorAll(selector)].filter((part) => part.checkVisibility());
    const parts = all(
      '.fan__card, .board__cards, .board .pot, .board__below > *, .seat__bet, .seat__best, .reactions, .seat__plate, .seat__tag, .seat--empty button, .felt__middle > *, .dock__prompt, .dock__aid > *, .dock__button, .replay-controls > *, .table-bar > *, .notices__line, .top-bar nav a, .top-bar > button',
    ).map((part) => {
      const owner = part.closest('.seat') ?? part;
      return { owner, name: `${owner.ariaLabel ?? ''} ${part.className}`, box: part.getBoundingClientRect() };
    });
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const isOutside = ({ left, right, top, bottom }) =>
      left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
    const isText = (part) => part.firstChild instanceof Text && !part.closest('svg, .visually-hidden');
    return [
      ...parts.flatMap(({ owner, name, box }) => [
        ...(isOutside(box) ? [`${name} is cut off`] : []),
        ...parts
          .filter((other) => other.owner !== owner && overlap(box, other.box))
          .map((other) => `${name} meets ${other.name}`),
      ]),
      ...all('.amount-picker, .account-button, .dock__button, .dock__headline')
        .filter((part) => part.scrollWidth > part.clientWidth + 1)
        .map((part) => `${part.className} overflows`),
      ...all('.table-layout *')
        .filter((part) => isText(part) && parseFloat(getComputedStyle(part).fontSize) < minFont)
        .map((part) => `"${part.textContent}" is too small`),
    ];
  }, MIN_FONT);

/** With SCREENSHOTS set to a folder, a test can be watched afterwards. */
export async function photograph(tab: Page, name: string) {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  await mkdir(folder, { recursive: true });
  await tab.screenshot({ path: join(folder, `${name}.png`) });
}
