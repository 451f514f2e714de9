import { t } from '@lingui/core/macro';
import { type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import { isolate } from '../design/isolate.js';
import './page.css';

/** At how many tables it is this tab's turn. Every page's title says so. */
export const useOpenTurns = create(() => 0);

export function useTitle(title: string): void {
  const isAsked = useOpenTurns((turns) => turns > 0);
  useEffect(() => {
    const page = isolate(title);
    document.title = isAsked ? t`● Your turn · ${page} · Baize` : t`${page} · Baize`;
  }, [title, isAsked]);
}

/** The column that every page but the table stands in. */
export function Page({ title, narrow, children }: { title: string; narrow?: boolean; children: ReactNode }) {
  useTitle(title);
  return <div className={narrow ? 'page page--narrow' : 'page'}>{children}</div>;
}

export function PageHead({
  heading,
  lead,
  children,
}: {
  heading: string;
  lead: ReactNode;
  children?: ReactNode;
}) {
  return (
    <div className="page__head">
      <div>
        <h1>{heading}</h1>
        <p>{lead}</p>
      </div>
      {children}
    </div>
  );
}

/** A titled panel. `aside` stands at the far end of its title. */
export function Section({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}) {
  return (
    <section className="panel section" aria-label={title}>
      <div className="section__head">
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
