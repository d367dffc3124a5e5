// Whether anything on the page is moving: an animation, or a pointer that is
// pressed. One figure's handle or a slider moves every figure, so this is shared.

const motions = new Set<unknown>();
const waiting = new Set<() => void>();

export function isMoving(): boolean {
  return motions.size > 0;
}

function end(motion: unknown): void {
  if (motions.delete(motion) && !isMoving())
    for (const onRest of [...waiting]) onRest();
}

/** Counts as motion until the function that it returns is called. */
export function beginMotion(): () => void {
  const motion = Symbol();
  motions.add(motion);
  return () => end(motion);
}

/** Calls back whenever all motion has ended. Returns its stop. */
export function whenStill(onRest: () => void): () => void {
  waiting.add(onRest);
  return () => void waiting.delete(onRest);
}

/** Counts a pressed pointer as motion. Returns its stop. */
export function watchPointer(): () => void {
  const press = Symbol();
  const listener = ({ type }: Event): void =>
    type === 'pointerdown' ? void motions.add(press) : end(press);
  const types = [
    'pointerdown',
    'pointerup',
    'pointercancel',
    'contextmenu',
    'change',
  ];
  for (const type of types) addEventListener(type, listener, true);
  return () => {
    for (const type of types) removeEventListener(type, listener, true);
    end(press);
  };
}
