// What a page is given: its data, and its address.
/// <reference lib="dom" />

/** The `data` that `makePage` was given. */
export function readPageData<Data>(): Data {
  return JSON.parse(document.getElementById('data')?.textContent ?? 'null') as Data;
}

/** One of the `attachments` that `makePage` was given, as soon as the browser has read that far. */
export async function readAttachment<Data>(index: number): Promise<Data | null> {
  const find = (): HTMLElement | null => document.getElementById(`attachment-${index}`);
  // An element is whole once something follows it.
  while (!find()?.nextSibling && document.readyState === 'loading') await new Promise(requestAnimationFrame);
  return JSON.parse(find()?.textContent ?? 'null') as Data | null;
}

/** The N of `#frame=N` in the page's address. */
export function frameInHash(): number | undefined {
  const text = new URLSearchParams(location.hash.slice(1)).get('frame') ?? '';
  return /^\d{1,7}$/.test(text) ? Number(text) : undefined;
}
