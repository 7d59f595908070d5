const SIGNS_OF_A_READER = ['pointermove', 'pointerdown', 'keydown', 'focusin', 'dragover'];

/**
 * Fetches what the controls would load on their first use, because by then the network may be off.
 * The libraries for tokens and message signatures are large, and wait for a sender that needs them.
 */
export function fetchAhead(): void {
  // These two are small. With them, every other sender signs.
  void Promise.allSettled([import('../../core/toolkit.ts'), import('../../core/crypto/web-crypto.ts')]);

  const touched = new AbortController();
  function fetchTheRest() {
    touched.abort();
    void Promise.allSettled([
      import('./links.ts'),
      import('../custom/index.ts'),
      import('./canonical-task.ts'),
      import('../../senders/demo-secrets.ts'),
    ]);
  }
  for (const type of SIGNS_OF_A_READER) addEventListener(type, fetchTheRest, { signal: touched.signal });
}
