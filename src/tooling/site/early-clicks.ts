/** These do nothing without the script. A link needs it only to take along what was edited. */
const NEEDS_SCRIPT = 'button, [data-edited] a';

const nextFrame = () => new Promise(requestAnimationFrame);

/** Keeps the clicks that an island gets before its script. Call the result once it has started, to make them again. */
export function keepClicks(island: HTMLElement): () => Promise<void> {
  const controls: HTMLElement[] = [];

  function keep(event: MouseEvent) {
    const control = (event.target as Element).closest<HTMLElement>(NEEDS_SCRIPT);
    if (!control) return;
    event.preventDefault();
    controls.push(control);
  }

  island.addEventListener('click', keep);
  return async () => {
    island.removeEventListener('click', keep);
    for (const control of controls) {
      // Each click acts on the result of the edits and the clicks before it.
      do await nextFrame();
      while (island.querySelector('[aria-busy=true]'));
      // The address may have opened another case. A control that went with the first would still act on this one.
      if (control.isConnected) control.click();
    }
  };
}
