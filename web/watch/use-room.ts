import { useLayoutEffect, useRef } from "preact/hooks";

/** Whether the window has room for the settings and the run together. */
export const isRoomy = () => matchMedia("(min-width: 48rem) and (min-height: 36rem)").matches;

/**
 * Tells the style sheet, as `--taken`, how much of the window's height goes to what lies above an element,
 * and to the bar that follows it. The element fits its boards into the rest.
 */
export function useRoom() {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = ref.current as HTMLDivElement;
    const bar = element.nextElementSibling as HTMLElement;
    const measure = () =>
      element.offsetParent &&
      element.style.setProperty("--taken", `${element.offsetTop + bar.offsetHeight}px`);
    // Resizing within the observer's own call would be reported as a loop.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(document.body);
    measure();
    return () => observer.disconnect();
  }, []);
  return ref;
}
