import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Component, type ReactNode } from 'react';
import { Link } from 'wouter';
import { CardFan } from '../design/card-fan.js';
import './dead-end.css';
import { NotLoaded } from './on-demand.js';
import { useTitle } from './page.js';

/** A whole page that says why there is nothing here, and offers a way on. */
export function DeadEnd({
  heading,
  reason,
  children,
}: {
  heading: string;
  reason: string;
  children?: ReactNode;
}) {
  useTitle(heading);
  return (
    <div className="dead-end">
      <CardFan cards={[null, null, null]} />
      <h1>{heading}</h1>
      <p>{reason}</p>
      {children ?? (
        <Link href="/" className="button button--primary">
          <Trans>Back to the lobby</Trans>
        </Link>
      )}
    </div>
  );
}

/** Catches a page that fails to draw or to load. All that matters is on the server, so a reload mends it. */
export class SafetyNet extends Component<{ children: ReactNode }, { error: unknown }> {
  override state = { error: null };

  static getDerivedStateFromError = (error: unknown) => ({ error });

  override render() {
    const error: unknown = this.state.error;
    if (error === null) return this.props.children;
    return (
      <DeadEnd
        heading={t`A misdeal`}
        reason={
          error instanceof NotLoaded
            ? t`This page could not be fetched. Check your connection. Your seat and your chips are safe on the server.`
            : t`This page ran into a fault. Your seat and your chips are safe on the server.`
        }
      >
        <button className="button button--primary" onClick={() => location.reload()}>
          <Trans>Reload the page</Trans>
        </button>
      </DeadEnd>
    );
  }
}
