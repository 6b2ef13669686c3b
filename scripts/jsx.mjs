// Compiled JSX calls these. Their calls are shorter than the automatic runtime's, which names `children` in each.
export { Fragment as jsxFragment, h as jsxElement } from "preact";
