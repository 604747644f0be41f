/** Tabs use this to tell each other, and themselves, whose record, games or results have changed. */

type Topic = 'library' | 'games' | 'history';

const channelFor = (topic: Topic): BroadcastChannel => new BroadcastChannel(`hexlinks-${topic}`);

function tell(topic: Topic, ids: readonly string[]): void {
  const channel = channelFor(topic);
  for (const id of ids) channel.postMessage(id);
  channel.close();
}

export const tellTabs = (topic: Topic, id: string): void => tell(topic, [id]);

/** Says that both the records and the games of these ids may have changed. */
export function tellTabsOfAll(ids: readonly string[]): void {
  tell('library', ids);
  tell('games', ids);
}

/**
 * Calls back with the id of what has changed, or with null when the page shows again, because a sleeping page hears
 * nothing. Returns a way to stop.
 */
export function watchTabs(topic: Topic, onChange: (id: string | null) => void): () => void {
  const channel = channelFor(topic);
  const onShow = (): void => {
    if (!document.hidden) onChange(null);
  };
  channel.onmessage = (event: MessageEvent<string>) => onChange(event.data);
  document.addEventListener('visibilitychange', onShow);
  return () => {
    channel.close();
    document.removeEventListener('visibilitychange', onShow);
  };
}

/** Calls back whenever one piece of work may have changed. Its id is read anew each time, because a copy gets another. */
export function watchWorkInTabs(topic: Topic, work: { readonly id: string }, onChange: () => void): void {
  watchTabs(topic, (id) => {
    if (id === null || id === work.id) onChange();
  });
}
