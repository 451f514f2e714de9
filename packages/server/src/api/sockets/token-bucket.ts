import { FrameRate } from '../../limits/message-rate.js';

export { TOO_MANY_WAITING } from '../../limits/message-rate.js';

export class TokenBucket extends FrameRate {
  isFlooded = false;

  take(): void {
    this.isFlooded = this.floods();
  }
}
