/**
 * When the control that has the focus leaves the page, a browser drops the focus to the top of the document. This gives
 * it to the nearest section that is left, so that a keyboard or a screen reader goes on from where it was.
 */
export function keepFocus(): void {
  let path: Element[] = [];
  addEventListener('focusin', (event) => {
    path = event.composedPath().filter((node) => node instanceof Element);
  });
  new MutationObserver(() => {
    if (document.activeElement !== document.body || path[0]?.isConnected !== false) return;
    const holder = path.find((element) => element.isConnected && element.matches('section, dialog, main'));
    (holder as HTMLElement | undefined)?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
