import { useState } from 'react';
import { useWindowEvent } from '../useWindowEvent.ts';

/** Takes files that are dropped anywhere. Says whether some are being held over the page. */
export function useFileDrop(onDrop: (files: File[]) => void): boolean {
  const [held, setHeld] = useState(false);
  function handle(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // Otherwise the browser would leave the page to show the file.
    event.preventDefault();
    setHeld(event.type === 'dragover');
    if (event.type === 'drop') onDrop([...event.dataTransfer.files]);
  }
  useWindowEvent('dragover', handle);
  useWindowEvent('dragleave', handle);
  useWindowEvent('drop', handle);
  return held;
}
