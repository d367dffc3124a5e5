export function setReducedMotion(reduced) {
  window.happyDOM.settings.device.prefersReducedMotion = reduced
    ? 'reduce'
    : 'no-preference';
}

export function resetBrowser() {
  localStorage.clear();
  sessionStorage.clear();
  history.replaceState(null, '', '/');
}
