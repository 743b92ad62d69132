/** The little that the scenario needs from a driver. */
export interface Browser {
  open(url: string): Promise<void>;
  reload(): Promise<void>;
  /** Evaluates an expression in the page. */
  read(expression: string): Promise<unknown>;
  /** A real click on the element that an expression gives. */
  click(expression: string): Promise<void>;
  close(): Promise<void>;
}

export const PHONE = { width: 390, height: 844 };
