/** Removes a byte-order mark, and the lines of backticks that a chat puts around text. Line numbers stay as they are. */
export function bareText(text: string): string {
  const unmarked = text.replace(/^\uFEFF+/, '');
  if (!/^\s*```/.test(unmarked)) return unmarked;
  return unmarked
    .replace(/```\w*/, '')
    .trimEnd()
    .replace(/```$/, '');
}
