// These kinds of import are resolved by build/inline.js.

declare module "*?assembled" {
  const base64: string;
  export default base64;
}

declare module "*?bundled" {
  const script: string;
  export default script;
}

declare module "*?text" {
  const text: string;
  export default text;
}
