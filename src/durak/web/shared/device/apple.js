/** An iPhone or an iPad, which calls itself a Mac but has a touch screen. */
export const isApple = () => /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
