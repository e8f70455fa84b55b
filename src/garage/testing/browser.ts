import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';
import { emptyStorage, fullDatabase, toyLoaders } from './fakes';

/** One browser's storage, and tabs that each have their own copy of the garage's modules. */
export function fakeBrowser() {
  const quota = emptyStorage();
  const factory = new IDBFactory();
  const tabs = new Set();
  let disk = {};
  let seen = {};
  let refusing;

  async function openTab() {
    const tab = { connections: [], messages: [], listeners: {} };
    const open = (...args) => {
      const request = factory.open(...args);
      request.addEventListener('success', () => tab.connections.push(request.result));
      return request;
    };
    vi.stubGlobal('indexedDB', { open });
    vi.stubGlobal('window', { addEventListener: (type, run) => (tab.listeners[type] = run) });
    vi.stubGlobal('BroadcastChannel', function () {
      const postMessage = (data) =>
        tabs.forEach((each) => each === tab || each.messages.push(data));
      return (tab.channel = { postMessage });
    });
    vi.resetModules();
    const names = [
      'open',
      'backup',
      'database',
      'deleted',
      'designs',
      'records',
      'drawers',
      'restore',
      'shelf',
      'storage',
    ];
    for (const name of names) Object.assign(tab, await import(`../${name}.ts`));
    tabs.add(tab);
    await tab.openGarage(async () => toyLoaders);
    return tab;
  }

  function closeTab(tab) {
    tabs.delete(tab);
    tab.connections.forEach((connection) => connection.close());
  }

  /** Tells each tab what the others have done, until there is no more to tell. */
  async function deliver() {
    for (let quiet = false; !quiet;) {
      for (const tab of tabs) await tab.settled();
      const now = { ...localStorage };
      const keys = Object.keys({ ...seen, ...now }).filter((key) => seen[key] !== now[key]);
      seen = now;
      quiet = keys.length === 0 && [...tabs].every(({ messages }) => messages.length === 0);
      for (const tab of tabs) {
        for (const key of keys) tab.listeners.storage({ key });
        for (const data of tab.messages.splice(0)) tab.channel.onmessage({ data });
      }
    }
  }

  function setFull(full: boolean) {
    quota.longest = full ? 10 : Infinity;
    refusing?.mockRestore();
    refusing = full ? fullDatabase() : undefined;
  }

  /** Kills every tab, and takes localStorage back to when it last reached the disk. */
  function crash() {
    [...tabs].forEach(closeTab);
    for (const key of Object.keys(localStorage)) localStorage.removeItem(key);
    Object.assign(localStorage, (seen = disk));
  }

  return {
    openTab,
    closeTab,
    deliver,
    setFull,
    crash,
    reachDisk: () => (disk = { ...localStorage }),
  };
}
