/**
 * Tries the clipboard, then the older command, which copies what `select`
 * selects. Returns what to tell the user.
 */
export async function copyText(
  text: string,
  select: () => void,
): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return 'Copied.';
  } catch {
    select();
    return document.execCommand?.('copy')
      ? 'Copied.'
      : 'Selected: copy it with Ctrl+C, ⌘C or a long press.';
  }
}
