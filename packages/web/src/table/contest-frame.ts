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
  standings: ReactNode;
  /** False for all but the host. */
  hostControls: ReactNode;
  withdrawal: ReactNode;
  /** Goes from the table to the contest's standings. */
  leave: () => void;
}
