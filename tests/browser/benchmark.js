// Measures the browser app in Chromium, and fails if it misses a goal. docs/performance.md has the method.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { CHROMEBOOK, Device, PHONE } from "./device.js";
import { School } from "./school.js";

const WORDS = "rabbit garden friend yellow window sister little school mother purple".split(" ");
const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** Notes when each key went down, and when the canvas was last drawn on in each task that drew. */
function noteTimes() {
  Object.assign(window, { keys: [], frames_: [] });
  addEventListener("keydown", (event) => window.keys.push(event.timeStamp), true);
  const put = CanvasRenderingContext2D.prototype.putImageData;
  let isDrawing = false;
  CanvasRenderingContext2D.prototype.putImageData = function (...given) {
    put.apply(this, given);
    if (!isDrawing) window.frames_.push(0);
    isDrawing = true;
    window.frames_[window.frames_.length - 1] = performance.now();
    queueMicrotask(() => (isDrawing = false));
  };
}

async function copying(t, settings, kind) {
  const school = await School.open(t);
  school.addChild("Otter", "spelling.mode=copy", "spelling.loop=on", "spelling.words=10", ...settings);
  school.setWords("Otter", WORDS);
  const device = await Device.open(t, school, { kind });
  await device.context.addInitScript(noteTimes);
  await device.scan(school.share().of("Otter"));
  await device.isReadyOffline();
  await device.press("Spelling");
  await device.shows("paragraph: rabbit");
  return device;
}

/** Halts the page as soon as its first frame has been drawn. */
function haltAtFirstFrame() {
  const put = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (...given) {
    put.apply(this, given);
    if (!window.hasDrawn) queueMicrotask(() => alert("drawn"));
    window.hasDrawn = true;
  };
}

async function firstVisit(t, school) {
  const device = await Device.open(t, school, { hasVoices: false });
  const browser = await device.context.browser().newBrowserCDPSession();
  const used = async () => {
    const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
    const sum = (processes) => processes.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
    return [sum(processInfo.filter(({ type }) => type === "renderer")), sum(processInfo)];
  };
  await device.context.addInitScript(haltAtFirstFrame);
  // The browser and the tab's process are running before the clock starts.
  await device.page.goto(`${school.address}manifest.json`);
  await sleep(1500);
  const fetched = new Set();
  device.page.on("response", (response) => fetched.add(response.url().slice(school.address.length) || "index.html"));
  const [before, drawing] = [await used(), device.page.waitForEvent("dialog")];
  await device.page.goto(school.address, { waitUntil: "commit" });
  const dialog = await drawing;
  const [page, whole] = (await used()).map((seconds, index) => seconds - before[index]);
  await dialog.accept();
  await sleep(1000);
  await device.context.close();
  return { page, whole, fetched };
}

test("the first screen", async (t) => {
  const school = await School.open(t);
  const visits = [];
  while (visits.length < 7) visits.push(await firstVisit(t, school));
  const [page, whole] = ["page", "whole"].map((part) => percentile(visits.map((visit) => visit[part]), 0.5));
  // The lessons are fetched behind it.
  const needed = [...visits[0].fetched].filter((name) => !name.endsWith("lessons.pack"));
  const files = needed.map((name) => fs.readFileSync(school.file(`site/${name}`)));
  const bytes = files.reduce((sum, file) => sum + Math.min(file.length, gzipSync(file).length), 0);
  console.log(`${bytes} bytes; ${page.toFixed(2)} CPU-seconds in the page's process, ${whole.toFixed(2)} in all`);
  assert.ok(bytes <= 3_000_000 && page <= 0.5);
});

for (const [name, kind] of Object.entries({ Chromebook: CHROMEBOOK, phone: PHONE })) {
  test(`keys, at the size of a ${name}`, async (t) => {
    const device = await copying(t, [], kind);
    await device.page.evaluate(() => (window.keys = []));
    await device.page.keyboard.type(WORDS.join("").repeat(2), { delay: 350 });
    const times = await device.page.evaluate(() => window.keys.map((key) => window.frames_.find((frame) => frame > key) - key));
    const [usual, slow] = [0.5, 0.95].map((share) => percentile(times, share));
    console.log(`${times.length} keys: median ${usual.toFixed(1)} ms, 95th percentile ${slow.toFixed(1)} ms`);
    assert.ok(slow <= 16);
  });
}

test("scan steps", async (t) => {
  const interval = 200;
  const scanning = ["method=scan", "scan.pattern=linear", "scan.interval=0.2", "scan.loops=0", "scan.first-delay=0"];
  const device = await copying(t, scanning.map((setting) => `access.${setting}`), CHROMEBOOK);
  await device.page.evaluate(() => {
    window.steps = [];
    addEventListener("focusin", () => window.steps.push(window.frames_.at(-1)));
  });
  await sleep(160 * interval);
  const steps = (await device.page.evaluate(() => window.steps)).slice(5, 155);
  // Steps do not drift, so each is measured from the earliest of them.
  const offsets = steps.map((step, number) => step - number * interval);
  const late = offsets.map((offset) => offset - Math.min(...offsets));
  const [usual, slow, worst] = [0.5, 0.99, 1].map((share) => percentile(late, share).toFixed(1));
  console.log(`${steps.length} steps: median ${usual} ms late, 99th percentile ${slow} ms, worst ${worst} ms`);
  assert.ok(slow <= 10);
});
