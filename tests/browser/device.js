// A child's device: Chromium with a profile of its own, worked as a person would work it.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { LOGIN } from "./school.js";

export const CHROMEBOOK = { viewport: { width: 1366, height: 650 } };
export const TABLET = { viewport: { width: 1080, height: 740 }, hasTouch: true };
export const PHONE = { viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

const PATIENCE = Number(process.env.PATIENCE ?? 30_000);
const BETWEEN_PRESSES = 360;

export function launch() {
  return chromium.launch({
    executablePath: execSync("command -v chromium || command -v chromium-browser").toString().trim(),
    // The server's certificate is one that the test has just made.
    args: ["--ignore-certificate-errors", "--disable-quic"],
  });
}

/** A headless browser has no voices, so this stands in for the system's. It notes what is said, and by whom. */
function giveVoices() {
  const voices = [
    { name: "Cloud", lang: "en-GB", localService: false, default: true },
    { name: "Texan", lang: "en-US", localService: true, default: false },
    { name: "Londoner", lang: "en-GB", localService: true, default: false },
  ];
  let timer;
  window.said = [];
  window.decoded = 0;
  const decode = AudioContext.prototype.decodeAudioData;
  AudioContext.prototype.decodeAudioData = function (bytes) {
    return decode.call(this, bytes).then((sound) => (window.decoded++, sound));
  };
  window.SpeechSynthesisUtterance = class extends EventTarget {
    constructor(text = "") {
      super();
      this.text = text;
    }
  };
  const synthesis = Object.assign(new EventTarget(), {
    speaking: false,
    pending: false,
    getVoices: () => voices,
    speak(utterance) {
      if (!utterance.text) return;
      window.said.push({ text: utterance.text, voice: utterance.voice.name });
      synthesis.speaking = true;
      queueMicrotask(() => utterance.dispatchEvent(new Event("start")));
      timer = setTimeout(() => {
        synthesis.speaking = false;
        utterance.dispatchEvent(new Event("end"));
      }, 15);
    },
    cancel() {
      synthesis.speaking = false;
      clearTimeout(timer);
    },
  });
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
}

export async function until(what, isSo, pause = 50) {
  const end = Date.now() + PATIENCE;
  while (!(await isSo())) {
    assert.ok(Date.now() < end, `waited in vain for ${what}`);
    await sleep(pause);
  }
}

export class Device {
  /** The test fails if the app reports an error, or asks anything of another site. */
  static async open(test, school, { kind = CHROMEBOOK, hasVoices = true } = {}) {
    const browser = await launch();
    const device = new Device();
    const faults = [];
    test.after(async () => {
      if (process.env.SHOW_LAST_SCREEN) console.log(await device.text().catch(String));
      await browser.close();
      assert.deepEqual(faults, []);
    });
    device.kind = kind;
    device.school = school;
    device.context = await browser.newContext(kind);
    device.context.setDefaultTimeout(PATIENCE);
    device.context.on("weberror", (error) => faults.push(String(error.error())));
    device.context.on("console", (message) => {
      if (message.type() === "error" && !message.text().startsWith("Failed to load")) faults.push(message.text());
    });
    device.context.on("request", (request) => {
      if (!request.url().replace(/^blob:/, "").startsWith(new URL(school.address).origin)) faults.push(request.url());
    });
    if (hasVoices) await device.context.addInitScript(giveVoices);
    device.page = await device.context.newPage();
    return device;
  }

  button(name) {
    return this.page.locator("#mirror button", { hasText: name instanceof RegExp ? name : new RegExp(`^${name}$`) }).first();
  }

  /** With a finger, or else a mouse. */
  async press(...names) {
    for (const name of names) {
      await this.button(name).waitFor();
      // A second press that comes at once is taken for a tremor.
      await sleep(BETWEEN_PRESSES);
      await (this.kind.hasTouch ? this.button(name).tap() : this.button(name).click());
    }
  }

  /** Drags a finger up from the foot of the screen. */
  async swipeUp() {
    const session = await this.context.newCDPSession(this.page);
    const { width, height } = this.kind.viewport;
    const touch = (type, ...shares) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: shares.map((share) => ({ x: width / 2, y: height * share })) });
    await sleep(BETWEEN_PRESSES);
    await touch("touchStart", 0.95);
    for (const share of [0.8, 0.6, 0.4]) await touch("touchMove", share);
    await touch("touchEnd");
  }

  async goHome() {
    while (!(await this.title()).startsWith("Hello")) await this.press("Back");
  }

  /** From now on time passes only while the child waits for the scan. It needs `context.clock` to be installed. */
  async stopClock() {
    await this.context.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 1000);
    this.isClockStopped = true;
  }

  /** Waits for the scan to light the button, or a group that holds it, and presses the switch. */
  async scanTo(name) {
    const lit = () =>
      this.page.evaluate((name) => {
        const holds = (group) => [...group.querySelectorAll("button")].some((it) => it.textContent === name);
        if (document.getElementById("mirror").textContent.includes("Press your switch")) return "start";
        return document.activeElement.textContent === name && document.activeElement.matches("button") ? "it" : holds(document.activeElement) && "group";
      }, name);
    await until(`the scan to reach ${name}`, async () => {
      await this.context.clock.runFor(700);
      const found = await lit();
      if (found) await this.page.keyboard.press("Space");
      return found === "it";
    }, 0);
    // What follows an answer is shown only once that has been stored.
    await this.stored("notes");
    await this.context.clock.runFor(100);
  }

  /** Once any cheer is over: what kind of step this is, and the buttons that carry the lesson on. */
  async choicesOnOffer() {
    const look = () =>
      this.page.evaluate(() => {
        const names = (within) => [...document.querySelectorAll(`#mirror ${within} button`)].map((it) => it.textContent);
        const [all, choices, games] = [names(""), names("[aria-label=Choices]"), names("[aria-label=Games]")];
        if (all.includes("Done")) return { step: "board", names: all };
        if (choices.length) return { step: "choices", names: choices };
        return { step: "other", names: [...games, ...all.filter((name) => name === "Next" || name === "More words")] };
      });
    await until("a step", async () => (await look()).names.length || (await this.context.clock.runFor(500)), 0);
    return look();
  }

  /** All that a screen reader could read. */
  text() {
    return this.page.locator("#mirror").ariaSnapshot();
  }

  title() {
    return this.page.locator("#title").textContent();
  }

  async shows(words) {
    await until(words, async () => (await this.text()).includes(words));
  }

  said() {
    return this.page.evaluate(() => window.said);
  }

  /** The lines in one of IndexedDB's stores. */
  stored(store) {
    return this.page.evaluate(async ([site, store]) => {
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open(`wordwren ${site}`));
      return result(database.transaction(store).objectStore(store).getAll()).finally(() => database.close());
    }, [this.school.address, store]);
  }

  /** Sent or not, as one text. */
  async everyRecord() {
    return [...(await this.stored("records")), ...(await this.stored("made"))].join();
  }

  async unsent() {
    return (await this.stored("made")).filter((line) => line.includes('"key":"attempt/')).length;
  }

  comeBackOnline() {
    return this.page.evaluate(() => window.dispatchEvent(new Event("online")));
  }

  async typeCode(code) {
    await this.page.getByLabel("Code").fill(code);
    await this.page.keyboard.press("Enter");
  }

  async givePassword(password = LOGIN.password) {
    await this.page.getByLabel("User name").fill(LOGIN.name);
    await this.page.getByLabel("Password").fill(password);
    await this.press("Join");
  }

  /** As the camera does with a card's QR code. */
  async scan({ link, name }) {
    await this.page.goto(link);
    await this.givePassword();
    await this.shows(`Hello, ${name}`);
  }

  /** Types a word that is being copied, and waits for it to be taken. */
  async spell(word) {
    await this.shows(`paragraph: ${word}`);
    await this.page.keyboard.type(word);
  }

  async isReadyOffline() {
    await until("the service worker", () => this.page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
  }

  async assertAccessible() {
    await this.page.evaluate(axe.source);
    let violations;
    this.page.evaluate(() => window.axe.run()).then((found) => (violations = found.violations));
    // It has timers of its own.
    await until("axe", async () => violations || (this.isClockStopped && (await this.context.clock.runFor(1))), 5);
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], await this.title());
  }
}
