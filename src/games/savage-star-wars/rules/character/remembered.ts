/** States never change in place, so what is worked out from one holds for as long as that state lives. */
export function remembered<State extends object, Result extends object | string>(
  workOut: (state: State) => Result,
): (state: State) => Result {
  const known = new WeakMap<State, Result>();
  return (state) => {
    const result = known.get(state) ?? workOut(state);
    known.set(state, result);
    return result;
  };
}
