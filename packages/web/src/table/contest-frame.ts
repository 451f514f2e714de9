import type { Contest, ContestState } from '@baize/client';
import type { ReactNode } from 'react';
import type { Scene } from './felt/stage.js';

/** What a contest's page hands to the table that it shows, in place of the parts that only an ordinary table has. */
export interface ContestFrame {
  contest: Contest;
  state: ContestState;
  heading: string;
  /** The line under the heading. */
  progress: (scene: Scene) => ReactNode;
  invitation: ReactNode;
  standings: (scene: Scene) => ReactNode;
  /** False for all but the host. */
  hostControls: ReactNode;
  withdrawal: ReactNode;
  /** Goes from the table to the contest's standings. */
  leave: () => void;
  /** Told whether the viewer has cards of their own hand yet to see. */
  onShowing: ((isShowing: boolean) => void) | undefined;
}
