import { type HandStep, type HandView, isHouse, type Move } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { isolate } from '../design/isolate.js';
import { i18n } from '../words/i18n.js';

export type MoveStep = Extract<HandStep, Move>;

/** Whom a sentence is about. `who` selects its form, and `name` stands in every form but the viewer's own. */
export interface Subject {
  who: 'you' | 'several' | 'other';
  name: string;
}

const lists = new Intl.ListFormat(i18n.locale === 'en' ? 'en-GB' : i18n.locale);

export const listOf = (items: string[]): string => lists.format(items);

/** Why the table made a player's latest move, if they did not make it themselves. */
export const causeAt = ({ steps }: HandView, position: number): MoveStep['cause'] =>
  steps.findLast((step): step is MoveStep => 'move' in step && step.position === position)?.cause;

/** Someone can be dealt in and then stake all that they have at another table. */
export const hadNoChips = (hand: HandView, position: number): boolean =>
  hand.players[position]?.stake === 0 &&
  (hand.players[position].status === 'allIn' || causeAt(hand, position) === 'broke');

export const positionOf = (hand: HandView | null, playerId: string | null): number =>
  hand?.players.findIndex((player) => player.playerId === playerId) ?? -1;

/** The players at some positions, with the viewer first. */
export function subjectAt(hand: HandView, positions: number[], viewerId: string | null): Subject {
  const own = positionOf(hand, viewerId);
  const others = positions.flatMap((position) => {
    const player = hand.players[position];
    if (!player || position === own) return [];
    return isHouse(player) ? t`Dealer` : isolate(player.name);
  });
  return {
    who: positions.length > 1 ? 'several' : others.length > 0 ? 'other' : 'you',
    name: listOf(positions.includes(own) ? [t`You`, ...others] : others),
  };
}

export const nameAt = (hand: HandView, position: number, viewerId: string | null): string =>
  subjectAt(hand, [position], viewerId).name;
