import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page, Request } from "playwright";
import { firstLine } from "./launch";

export interface TabSetting {
  browser: Browser;
  /** The first is where the pages are. */
  addresses: string[];
  onError?(text: string): void;
}

const QUIET_MS = 300;
const MOST_SETTLING_MS = 8000;
const MOST_NOTES = 20;
const SHOWN = ":is(img, svg, canvas, video, iframe, input, button, select, textarea):visible";

/** Gives up on work that a frozen page would hold for ever. */
export function inTime<T>(work: Promise<T>, seconds = 120): Promise<T> {
  const late = sleep(seconds * 1000, null, { ref: false }).then(() => {
    throw new Error(`The page did not answer within ${seconds} seconds.`);
  });
  return Promise.race([work, late]);
}

/** One visitor, with cookies of its own. It follows a pop-up of the product's, and comes back when that closes. */
export async function openTab({ browser, addresses, onError }: TabSetting) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, acceptDownloads: false });
  context.setDefaultTimeout(15_000);
  context.setDefaultNavigationTimeout(30_000);
  const hosts = addresses.map((address) => new URL(address).host);
  const isForeign = (url: string) => /^(http|ws)s?:/.test(url) && !hosts.includes(URL.parse(url)?.host ?? "");
  const first = await context.newPage();
  const pages: Page[] = [];
  const pending = new Set<Request>();
  const current = () => pages.findLast((page) => !page.isClosed()) ?? first;
  let [notes, errors]: [string[], string[]] = [[], []];
  let asked = addresses[0] ?? "";
  let stirred = 0;

  const note = (text: string) => notes.length < MOST_NOTES && !notes.includes(text) && notes.push(text);
  function complain(words: string) {
    const text = words.slice(0, 20_000);
    if (errors.length < MOST_NOTES) errors.push(text);
    note(`Console error: ${text}`);
    onError?.(text);
  }
  const blocked = (url: string) => note(`Blocked, since it is not the product's address: ${URL.parse(url)?.origin}`);

  function adopt(page: Page) {
    pages.push(page);
    page.on("websocket", (socket) => isForeign(socket.url()) && blocked(socket.url()));
    page.on("popup", (popup) => {
      if (isForeign(popup.url()) || popup.url().startsWith("chrome-error:")) popup.close().catch(() => {});
      else adopt(popup);
    });
    page.on("request", (request) => {
      if (!request.isNavigationRequest() || request.frame() !== page.mainFrame()) return;
      errors = [];
      if (!isForeign(request.url())) asked = request.url();
    });
  }
  adopt(first);

  function over(request: Request) {
    pending.delete(request);
    stirred = Date.now();
  }
  context.on("request", (request) => {
    if (isForeign(request.url())) blocked(request.url());
    if (request.resourceType() !== "eventsource") pending.add(request);
  });
  context.on("requestfinished", over).on("requestfailed", over);
  context.on("weberror", (error) => {
    // Where Chromium gives no exception object, the text already begins with the word.
    complain(`Uncaught ${String(error.error()).replace(/^Uncaught:? /, "")}`);
  });
  context.on("console", (message) => {
    const { url } = message.location();
    // What the fence blocked is no fault of the product's, and only the browser asked for the icon.
    if (message.type() !== "error" || isForeign(url) || url.endsWith("/favicon.ico")) return;
    complain(message.text().startsWith("Failed to load") ? `${message.text()} ${url}` : message.text());
  });
  context.on("dialog", (dialog) => {
    note(`A ${dialog.type()} dialog was accepted: ${dialog.message()}`);
    dialog.accept().catch(() => {});
  });

  /** Waits until the page has stopped loading things. One that never does is taken as it is. */
  async function settle() {
    const began = Date.now();
    stirred = began;
    while ((pending.size > 0 || Date.now() - stirred < QUIET_MS) && Date.now() - began < MOST_SETTLING_MS)
      await sleep(50);
    pending.clear();
  }

  return {
    page: current,
    settle,
    /** Whether a page of the product is shown, rather than nothing or the browser's own error. */
    isOnProduct: () => current().url().startsWith("http") && !isForeign(current().url()),

    path() {
      const { pathname, search, hash } = new URL(this.isOnProduct() ? current().url() : asked);
      return pathname + search + hash;
    },

    /** Null if the page came, or else what went wrong. */
    async open(path: string): Promise<string | null> {
      const url = URL.parse(path, addresses[0]);
      if (url?.protocol !== "http:" || isForeign(url.href))
        throw new Error("Only the product's own pages can be opened.");
      const fault = await current()
        .goto(url.href)
        .then((response) => (response && response.status() >= 400 ? `HTTP ${response.status()}` : null), firstLine);
      await settle();
      return fault;
    },

    text: async () => (await current().locator(":root").innerText()).trim(),

    async isBlank() {
      return (await this.text()) === "" && (await current().locator(SHOWN).count()) === 0;
    },

    /** Since the page was loaded. */
    errors: () => [...errors],

    /** What has happened since this was last asked. */
    takeNotes() {
      const taken = notes;
      notes = [];
      return taken;
    },

    close: () => context.close().catch(() => {}),
  };
}

export type Tab = Awaited<ReturnType<typeof openTab>>;
