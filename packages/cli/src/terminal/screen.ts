import type { Writable } from 'node:stream';
import picocolors from 'picocolors';
import { printable } from '../printable.js';

export type Tone = 'red' | 'green' | 'yellow' | 'cyan' | 'bold' | 'dim' | 'alarm';
export type Span = string | { text: string; tone: Tone };
export type Line = Span | Span[];

export const toned = (tone: Tone, text: string): Span => ({ text, tone });

const ERASE_LINE = '\r\x1b[K';

/** All output passes through here, so that no text from elsewhere reaches the terminal with its control codes. */
export class Screen {
  readonly #output: Writable;
  readonly #colors: ReturnType<typeof picocolors.createColors>;
  readonly #canErase: boolean;
  /** Draws the prompt that the cursor stands at, if there is one. */
  #drawPrompt: (() => void) | null = null;

  constructor(output: Writable, { interactive, env }: { interactive: boolean; env: NodeJS.ProcessEnv }) {
    this.#output = output;
    this.#canErase = interactive && env.TERM !== 'dumb';
    this.#colors = picocolors.createColors(this.#canErase && !env.NO_COLOR);
  }

  /** On a terminal a waiting prompt moves below the lines. A script is never shown one prompt twice. */
  say(...lines: Line[]): void {
    if (lines.length === 0) return;
    const draw = this.#drawPrompt;
    this.withdrawPrompt();
    this.#output.write(lines.map((line) => `${this.#paint(line)}\n`).join(''));
    if (draw && this.#canErase) this.showPrompt(draw);
  }

  showPrompt(draw: () => void): void {
    this.#drawPrompt = draw;
    draw();
  }

  /** `echoed`: the Enter key has already ended the line. */
  endPrompt({ echoed }: { echoed: boolean }): void {
    if (this.#drawPrompt && !echoed) this.#output.write('\n');
    this.#drawPrompt = null;
  }

  withdrawPrompt(): void {
    if (this.#drawPrompt) this.#output.write(this.#canErase ? ERASE_LINE : '\n');
    this.#drawPrompt = null;
  }

  #paint(line: Line): string {
    if (Array.isArray(line)) return line.map((span) => this.#paint(span)).join('');
    if (typeof line === 'string') return printable(line);
    const { bold, bgRed, white } = this.#colors;
    const text = printable(line.text);
    return line.tone === 'alarm' ? bgRed(white(bold(text))) : this.#colors[line.tone](text);
  }
}
