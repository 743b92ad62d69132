/** For a click that must not happen twice: a double tap would repeat it, or hit what has moved under the thumb. */
export const oncePerTap =
  (act: () => unknown) =>
  (event: MouseEvent): void => {
    if (event.detail < 2) act();
  };
