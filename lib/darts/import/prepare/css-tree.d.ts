/** The package's types describe only its main entry, which brings along a large table of all of CSS. */
declare module 'css-tree/parser' {
  export { parse as default } from 'css-tree';
}
