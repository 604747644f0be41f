/** Mends two gaps in Playwright's support for an ordinary Firefox. No option covers them, so this reaches inside. */
export async function adaptToFirefox(browser) {
  // It sets a color scheme for every profile, with a command that Firefox 157 does not know.
  const session = browser._connection.toImpl(browser)._browserSession;
  const send = session.send.bind(session);
  session.send = async (method, params) =>
    method === 'emulation.setMediaFeaturesOverride' ? {} : send(method, params);

  // It fills a field by setting its value, which React takes for no input.
  const page = await browser.newPage();
  Object.getPrototypeOf(page.locator('input')).fill = async function (text) {
    // Only the window in front hears of a field being left.
    await this.page().bringToFront();
    await this.selectText();
    await this.evaluate((_, typed) => document.execCommand('insertText', false, typed), text);
  };
  await page.close();
}
