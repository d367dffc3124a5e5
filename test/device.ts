export function setReducedMotion(reduced) {
  window.happyDOM.settings.device.prefersReducedMotion = reduced
    ? 'reduce'
    : 'no-preference';
}
