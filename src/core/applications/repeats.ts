// One gesture acts once, although a held key and a double click each send more than one event.

/** A `keydown` listener. Held down, Enter would press whatever the first press drew or opened. */
export function ignoreHeldEnter(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (event.repeat && event.key === "Enter" && target.matches("button, input, select, img")) event.preventDefault();
}

/** Drops the second click of a double click that began or ends on a button, since the first may have moved the rows. */
export function ignoreSecondClicks(element: HTMLElement): void {
  let beganOnButton = false;
  const check = (event: MouseEvent): void => {
    const isOnButton = !!(event.target as HTMLElement).closest("button");
    if (event.detail <= 1) beganOnButton = isOnButton;
    else if (beganOnButton || isOnButton) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  element.addEventListener("click", check, { capture: true });
}
