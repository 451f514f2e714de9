import type { Table } from '@baize/client';
import { useEffect, useState } from 'react';
import { toast } from '../../design/toast.js';
import { commentOn } from './commentary.js';

const MAX_LINES = 40;
const FAREWELLS = {
  idle: 'Your seat was freed because it stood idle.',
  removed: 'The host has removed you from the table.',
  left: null,
};

/** Tells a screen reader what happens, as it happens, and tells anyone when they lose their seat. */
export function Announcer({ table, viewerId }: { table: Table; viewerId: string | null }) {
  const [lines, setLines] = useState<{ id: number; text: string }[]>([]);
  useEffect(() => {
    const say = (text: string | null) => {
      if (text) setLines((said) => [...said, { id: (said.at(-1)?.id ?? 0) + 1, text }].slice(-MAX_LINES));
    };
    let { seats } = table.view;
    const stops = [
      table.on('event', (step) => {
        const { event, view } = step;
        const farewell =
          event.type === 'left' && seats[event.seat]?.playerId === viewerId && FAREWELLS[event.reason];
        if (farewell) toast(farewell);
        seats = view.seats;
        say(commentOn(step, viewerId));
      }),
      table.on('snapshot', (view) => {
        seats = view.seats;
        const turn = view.hand?.turn;
        if (turn) say(commentOn({ event: { type: 'turn', turn }, view }, viewerId));
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [table, viewerId]);

  return (
    <div className="visually-hidden" role="log" aria-label="Play by play">
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
