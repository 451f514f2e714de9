/** A route's answer that is a file to save, and not JSON. */
export class Download {
  constructor(
    readonly fileName: string,
    readonly text: string,
  ) {}

  get type(): 'csv' | 'text' {
    return this.fileName.endsWith('.csv') ? 'csv' : 'text';
  }
}
