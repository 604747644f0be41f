import compatibility from '@mdn/browser-compat-data' with { type: 'json' };

const OLDEST_SAFARI = 16.4;

function isLacking({ __compat }) {
  const hasIt = ({ version_added, version_removed, flags, prefix, alternative_name }) =>
    Number.parseFloat(String(version_added).replace('≤', '')) <= OLDEST_SAFARI &&
    !(version_removed || flags || prefix || alternative_name);
  return __compat?.support.safari && ![__compat.support.safari].flat().some(hasIt);
}

/** Globals by their name, and members by their owner's name and their own. */
const LACKING = Object.entries({ ...compatibility.api, ...compatibility.javascript.builtins }).flatMap(
  ([owner, data]) => [
    ...Object.entries(data)
      .filter(([member, each]) => /^[a-z][a-zA-Z\d]*(_static)?$/.test(member) && isLacking(each))
      .map(([member]) => [owner, member]),
    // The data dates this by its prototype, which is far older than the global.
    ...(isLacking(data) || owner === 'Iterator' ? [[owner]] : []),
  ],
);

function removeAll(lacking) {
  if (globalThis.isOldSafari) return;
  globalThis.isOldSafari = true;
  for (const [name, member] of lacking) {
    const owner = name === 'Window' ? globalThis : globalThis[name];
    if (!member) delete globalThis[name];
    else if (member.endsWith('_static')) delete owner?.[member.replace('_static', '')];
    else for (const holder of [owner, owner?.prototype]) delete holder?.[member];
  }
}

/** Takes from pages and workers all that MDN's data says Safari 16.4 lacks. */
export async function actAsOldSafari(context) {
  const script = `(${removeAll})(${JSON.stringify(LACKING)});`;
  await context.addInitScript(script);
  await context.route('**/turbopack-worker-*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: script + (await response.text()) });
  });
}
