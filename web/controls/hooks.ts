import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** An element's size in pixels, so that a figure can be drawn to fit and keep its text at one size. */
export function useSize<Target extends HTMLElement = HTMLElement>() {
  const ref = useRef<Target>(null);
  const [width, setWidth] = useState(300);
  const [height, setHeight] = useState(200);
  useLayoutEffect(() => {
    // A hidden view measures 0, and keeps the size that it had.
    function measure(): void {
      setWidth((before) => ref.current?.clientWidth || before);
      setHeight((before) => ref.current?.clientHeight || before);
    }
    const observer = new ResizeObserver(measure);
    if (ref.current) observer.observe(ref.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, width, height] as const;
}

export const isTyping = ({ target }: Event) =>
  target instanceof Element && target.matches("textarea, input[type=text]");

/** Listens on the whole page while a view is showing, always with the latest handler. */
export function usePageEvent<Name extends keyof DocumentEventMap>(
  name: Name,
  isShowing: boolean,
  handle: (event: DocumentEventMap[Name]) => void,
): void {
  useLayoutEffect(() => {
    if (isShowing) document.addEventListener(name, handle);
    return () => document.removeEventListener(name, handle);
  });
}
