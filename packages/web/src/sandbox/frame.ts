// A frame with no origin and a policy that forbids every address. Each bot has its own, so that no two can talk.

const ANSWER_MS = 2000;
const LOAD_MS = 15_000;

/** Resolves with whether `listen` called back in time. */
const within = (limitMs: number, listen: (done: () => void) => void) =>
  new Promise<boolean>((resolve) => {
    const timer = setTimeout(resolve, limitMs, false);
    listen(() => {
      clearTimeout(timer);
      resolve(true);
    });
  });

export class Frame {
  #element: HTMLIFrameElement | null = null;

  /** Ends the frame's worker, and starts one from this script. Null if the frame could not be made to answer. */
  async startWorker(script: string): Promise<MessagePort | null> {
    if (!this.#element) await this.#open();
    const { port1, port2 } = new MessageChannel();
    return (await this.#send(script, port2)) ? port1 : null;
  }

  /** False if the frame itself has died, as when another bot used up the memory of the process that they share. */
  endWorker(): Promise<boolean> {
    return this.#send(null);
  }

  close(): void {
    this.#element?.remove();
    this.#element = null;
  }

  async #open(): Promise<void> {
    const element = (this.#element = document.createElement('iframe'));
    element.sandbox.add('allow-scripts');
    Object.assign(element, { src: '/sandbox.html', hidden: true });
    await within(LOAD_MS, (done) => {
      element.onload = done;
      document.body.append(element);
    });
  }

  async #send(script: string | null, ...ports: MessagePort[]): Promise<boolean> {
    const target = this.#element?.contentWindow;
    const receipt = new MessageChannel();
    const isAlive =
      !!target &&
      (await within(ANSWER_MS, (done) => {
        receipt.port1.onmessage = done;
        target.postMessage(script, '*', [receipt.port2, ...ports]);
      }));
    receipt.port1.close();
    if (!isAlive) this.close();
    return isAlive;
  }
}
