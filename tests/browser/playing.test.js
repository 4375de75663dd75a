// A child plays in the browser, by each kind of device.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Device, PHONE, until } from "./device.js";
import { School } from "./school.js";

/** Otter's own device, at their home. */
async function ottersDevice(t, settings, options) {
  const school = await School.open(t);
  school.addChild("Otter", ...settings);
  const device = await Device.open(t, school, options);
  return { school, device, join: () => device.scan(school.share().of("Otter")) };
}

const hasAttempts = (school, count) => until(`${count} attempts`, () => school.attemptsOf("Otter").length >= count);

test("a taught lesson is played to its end by one switch, and reaches the teacher", async (t) => {
  const { school, device, join } = await ottersDevice(t, ["access.method=scan", "display.reduced-motion=on"]);
  school.run("student", "place", "Otter", "ai-ay");
  await device.context.clock.install();
  await join();
  await device.stopClock();
  await device.scanTo("Spelling");

  const checked = new Set();
  for (let turn = 0; ; turn++) {
    assert.ok(turn < 150, "the lesson never ends");
    const { step, names } = await device.choicesOnOffer();
    if (names.includes("More words")) break;
    if (!checked.has(step)) await device.assertAccessible();
    checked.add(step);
    if (names.includes("Done")) {
      const word = (await device.said()).findLast(({ text }) => /^[a-z]+$/.test(text) && text.length > 1).text;
      for (const key of [...word, "Done"]) await device.scanTo(key);
    } else {
      // The child guesses, and so is often wrong.
      await device.scanTo(names.includes("Next") ? "Next" : names[0]);
    }
  }
  await device.context.clock.resume();
  assert.deepEqual([...checked].sort(), ["board", "choices", "other"]);
  assert.deepEqual(new Set((await device.said()).map(({ voice }) => voice)), new Set(["Londoner"]));
  assert.ok((await device.page.evaluate(() => window.decoded)) > 0, "no sound was sounded out");

  await until("the last answers to go", async () => (await device.unsent()) === 0);
  const attempts = school.attemptsOf("Otter");
  assert.deepEqual(new Set(attempts.map(({ access }) => access)), new Set(["scan"]));
  assert.deepEqual(new Set(attempts.map(({ correct }) => correct)), new Set([true, false]));
});

test("each of the other activities is played by touch on a phone, and recorded", async (t) => {
  const settings = ["spelling.age=older", "alphabet.first=abc", "quiz.answers=choices"];
  const { school, device, join } = await ottersDevice(t, settings, { kind: PHONE });
  await join();
  await device.assertAccessible();

  await device.press("Alphabet", "A to Z race", "ABC");
  await device.assertAccessible();
  const sides = await device.page.$$eval("#mirror button", (keys) => keys.flatMap((it) => [it.offsetWidth, it.offsetHeight]));
  assert.ok(sides.length > 52 && Math.min(...sides) >= 44, `a target is ${Math.min(...sides)} pixels`);
  await device.press(..."ABCDEFGHIJKLMNOPQRSTUVWXYZ", "Done");
  await device.goHome();

  await device.press("Word grid", "Big word grid", "Play");
  await device.assertAccessible();
  await device.press("Finish");
  await device.shows("Next round");
  await device.goHome();

  await device.press("Quotations", "Quotation quiz", "Play", /^Who/);
  await device.page.getByRole("radio").first().tap();
  await device.assertAccessible();
  await device.press("Done");
  await device.shows("Next");

  const played = () => new Set(school.attemptsOf("Otter").map(({ activity }) => activity));
  await until("three activities", () => ["alphabet", "grid", "quiz"].every((name) => played().has(name)));
});

test("a gamepad, a pen and a screen reader's press each choose, and a guest leaves nothing", async (t) => {
  const device = await Device.open(t, await School.open(t));
  await device.context.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    window.pad = { id: "Pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [window.pad, null];
  });
  await device.page.goto(device.school.address);
  await device.shows("Try it now");
  await device.assertAccessible();
  await device.button("Try it now").dispatchEvent("click");
  await device.shows("Hello, Guest");

  const { x, y } = await device.button("My look").boundingBox();
  const pen = await device.context.newCDPSession(device.page);
  for (const type of ["mousePressed", "mouseReleased"]) {
    await pen.send("Input.dispatchMouseEvent", { type, x: x + 20, y: y + 20, button: "left", clickCount: 1, pointerType: "pen" });
  }
  await until("My look", async () => (await device.title()) === "My look");

  await device.page.evaluate(() => {
    window.dispatchEvent(new Event("gamepadconnected"));
    window.pad.buttons[1].pressed = true;
  });
  await device.shows("Hello, Guest");
  await device.page.reload();
  await device.shows("Try it now");
  assert.deepEqual(await device.stored("made"), []);
});

test("until the page is touched an adult is told, and nothing is dictated in silence", async (t) => {
  const { school, device, join } = await ottersDevice(t, ["spelling.mode=dictation"], { hasVoices: false });
  school.setWords("Otter", ["cat"]);
  await device.context.addInitScript(() => Object.defineProperty(navigator, "userActivation", { value: {} }));
  await join();
  await device.page.reload();
  await device.shows("touch the screen or press a key once");
  await device.press("Spelling");
  await device.shows("I cannot say the words just now");
  assert.ok(!(await device.text()).includes("touch the screen"));
});

test("a reload in the middle of a word loses no letter, and a second tab takes over from the first", async (t) => {
  const { school, device, join } = await ottersDevice(t, ["spelling.mode=copy"]);
  school.setWords("Otter", ["cat", "rabbit", "sun"]);
  await join();
  await device.press("Spelling");
  await device.spell("cat");
  await device.shows("paragraph: rabbit");
  await device.page.keyboard.type("ra");
  await device.shows("r, a");
  await device.page.reload();
  await device.press("Spelling");
  await device.shows("r, a");
  await device.page.keyboard.type("b");

  const first = device.page;
  device.page = await device.context.newPage();
  await device.page.goto(school.address);
  await first.getByText("It may be open in another tab").waitFor();
  await device.press("Spelling");
  await device.shows("r, a, b");
  await device.page.keyboard.type("bit");
  await hasAttempts(school, 2);
  assert.deepEqual(school.attemptsOf("Otter").map(({ entered }) => entered), ["cat", "rabbit"]);
});

test("a full store is told of, and its answers are saved once there is room", async (t) => {
  const { school, device, join } = await ottersDevice(t, ["spelling.mode=copy"]);
  school.setWords("Otter", ["cat", "dog"]);
  await join();
  await device.press("Spelling");
  await device.shows("paragraph: cat");
  await device.page.evaluate(() => {
    const { commit, abort } = IDBTransaction.prototype;
    window.isFull = true;
    // A browser that is over its quota takes each request, and then aborts the transaction.
    IDBTransaction.prototype.commit = function () {
      (window.isFull ? abort : commit).call(this);
    };
  });
  await device.spell("cat");
  await device.shows("storage is full");
  assert.equal(await device.unsent(), 0);
  await device.page.evaluate(() => (window.isFull = false));
  await device.shows("All of the work is now saved");
  await hasAttempts(school, 1);
});
