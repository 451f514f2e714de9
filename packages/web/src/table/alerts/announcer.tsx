import type { Table } from '@baize/client';
import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import { commentOn } from './commentary.js';

const MAX_LINES = 40;

/** Tells a screen reader what happens, as it happens. */
export function Announcer({ table, viewerId }: { table: Table; viewerId: string | null }) {
  const [lines, setLines] = useState<{ id: number; text: string }[]>([]);
  useEffect(() => {
    const say = (text: string | null) => {
      if (text) setLines((said) => [...said, { id: (said.at(-1)?.id ?? 0) + 1, text }].slice(-MAX_LINES));
    };
    const stops = [
      table.on('event', (step) => say(commentOn(step, viewerId))),
      table.on('snapshot', (view) => {
        const turn = view.hand?.turn;
        if (turn) say(commentOn({ event: { type: 'turn', turn }, view }, viewerId));
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [table, viewerId]);

  return (
    <div className="visually-hidden" role="log" aria-label={t`Play by play`}>
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
