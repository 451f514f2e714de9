import type { Table } from '@baize/client';
import { useEffect, useState } from 'react';
import { toast } from '../../design/toast.js';
import { commentOn } from './commentary.js';
import { newsOf } from './news.js';

const MAX_LINES = 40;

/** Tells a screen reader what happens, as it happens, and tells anyone the news that the felt does not show. */
export function Announcer({ table, viewerId }: { table: Table; viewerId: string | null }) {
  const [lines, setLines] = useState<{ id: number; text: string }[]>([]);
  useEffect(() => {
    const say = (text: string | null) => {
      if (text) setLines((said) => [...said, { id: (said.at(-1)?.id ?? 0) + 1, text }].slice(-MAX_LINES));
    };
    let before = table.view;
    const stops = [
      table.on('event', (step) => {
        const news = newsOf(step.event, before, viewerId);
        if (news) toast(news);
        else say(commentOn(step, viewerId));
        before = step.view;
      }),
      table.on('snapshot', (view) => {
        const news = newsOf({ type: 'host', host: view.host }, before, viewerId);
        if (news) toast(news);
        before = view;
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
