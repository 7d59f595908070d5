import { useLayoutEffect, useRef, useState } from 'preact/hooks';

const PAUSE_MS = 150;

/** While `waits` is set, a new value is given only once it has stayed the same for a moment. */
export function useSettled<Value>(value: Value, waits: boolean): Value {
  const given = useRef(value);
  const [settled, setSettled] = useState(value);
  if (!waits || settled === value) given.current = value;
  useLayoutEffect(() => {
    if (!waits) return;
    const timer = setTimeout(() => setSettled(() => value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value, waits]);
  return given.current;
}
