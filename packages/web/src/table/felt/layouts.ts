import { hasHouse, type TableOptions } from '@baize/rules';
import type { ComponentType } from 'react';
import type { Presentation } from '../../games/presentation.js';
import { Middle } from './middle.js';
import { Board } from './ring/board.js';
import { RingSeat } from './ring/ring-seat.js';
import './ring/ring.css';
import './ring/ring-seat.css';
import { Seat, type SeatProps } from './seat.js';
import type { Scene } from './stage.js';

interface Layout {
  /** Where the seats go, clockwise from the viewer's. */
  placesFor: (options: TableOptions, seats: number) => string[];
  Seat: ComponentType<SeatProps>;
  Middle: ComponentType<{ scene: Scene; viewerId: string | null }>;
}

const ROWS = [
  ['bottom'],
  ['bottom', 'left'],
  ['bottom', 'left', 'right'],
  ['bottom', 'lower-left', 'upper-left', 'right'],
  ['bottom', 'lower-left', 'upper-left', 'upper-right', 'lower-right'],
];

/** Where the players deal, the house's place at the top is free for one of them. */
const ROWS_WITHOUT_HOUSE = ROWS.with(1, ['bottom', 'top']).with(3, ['bottom', 'left', 'top', 'right']);

/** The places on the left of a ring, from the bottom up, by how many there are. The right side mirrors them. */
const RING_SIDE = [
  [],
  ['upper-'],
  ['lower-', 'upper-'],
  ['lower-', '', 'upper-'],
  ['lower-', '', 'upper-', 'top-'],
];

function ringPlaces(seats: number): string[] {
  const side =
    seats === 4
      ? ['']
      : seats === 7
        ? ['lower-', 'upper-', 'top-']
        : (RING_SIDE[Math.floor((seats - 1) / 2)] ?? []);
  return [
    'bottom',
    ...side.map((height) => `${height}left`),
    ...(seats % 2 === 0 ? ['top'] : []),
    ...side.map((height) => `${height}right`).reverse(),
  ];
}

export const layouts: Record<Presentation['layout'], Layout> = {
  rows: {
    placesFor: (options, seats) => (hasHouse(options) ? ROWS : ROWS_WITHOUT_HOUSE)[seats - 1] ?? [],
    Seat,
    Middle,
  },
  ring: { placesFor: (_, seats) => ringPlaces(seats), Seat: RingSeat, Middle: Board },
};
