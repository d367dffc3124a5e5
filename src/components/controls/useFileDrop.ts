import { useEffect, useEffectEvent, useState } from 'react';

/** Takes files that are dropped anywhere. Says whether some are being held over the page. */
export function useFileDrop(onDrop: (files: File[]) => void): boolean {
  const [held, setHeld] = useState(false);
  const handle = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // Otherwise the browser would leave the page to show the file.
    event.preventDefault();
    setHeld(event.type === 'dragover');
    if (event.type === 'drop') onDrop([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      window.addEventListener(type, (event) => handle(event), {
        signal: listening.signal,
      });
    return () => listening.abort();
  }, []);
  return held;
}
