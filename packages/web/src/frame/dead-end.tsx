import { Component, type ReactNode } from 'react';
import { Link } from 'wouter';
import { CardFan } from '../design/card-fan.js';
import './dead-end.css';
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
          Back to the lobby
        </Link>
      )}
    </div>
  );
}

/** Catches a page that fails to draw or to load. All that matters is on the server, so a reload mends it. */
export class SafetyNet extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError = () => ({ failed: true });

  override render() {
    if (!this.state.failed) return this.props.children;
    return (
      <DeadEnd
        heading="A misdeal"
        reason="This page ran into a fault. Your seat and your chips are safe on the server."
      >
        <button className="button button--primary" onClick={() => location.reload()}>
          Reload the page
        </button>
      </DeadEnd>
    );
  }
}
