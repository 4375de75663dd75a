// Homework with no class folder: a file goes home, and another comes back.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

import { Device, PHONE } from "./device.js";
import { School } from "./school.js";

async function openFile(device, file) {
  const choosing = device.page.waitForEvent("filechooser");
  await device.press("Open homework");
  await (await choosing).setFiles(file);
}

test("homework opens on a phone, and its results go back by download and by Share", async (t) => {
  const school = await School.open(t);
  const [homework, results, other] = ["Otter.wordwren-homework", "results", "other"].map((name) => school.file(name));
  const codes = {};
  for (const name of ["Otter", "Heron"]) {
    school.addChild(name, "spelling.mode=copy");
    school.setWords(name, ["cat", "dog", "sun"]);
    codes[name] = school.run("homework", "send", name, school.file(`${name}.wordwren-homework`)).code;
  }
  const device = await Device.open(t, school, { kind: PHONE });
  await device.context.addInitScript(() => {
    navigator.canShare = ({ files }) => files[0].name.endsWith(".txt");
    navigator.share = async ({ files }) => void (window.shared = await files[0].text());
  });
  await device.page.goto(school.address);
  await device.press("Homework");

  const whole = fs.readFileSync(homework, "utf8");
  const mistakes = { "is not a Wordwren homework file": "cat\ndog\n", "damaged or cut short": whole.slice(0, -40) };
  for (const [complaint, text] of Object.entries(mistakes)) {
    fs.writeFileSync(other, text);
    await openFile(device, other);
    await device.shows(complaint);
  }
  fs.writeFileSync(other, `\ufeff${whole.replaceAll("\n", "\r\n")}`);
  await openFile(device, other);
  await device.typeCode(codes.Heron);
  await device.shows("may be another child’s file");
  await device.assertAccessible();
  await device.typeCode(codes.Otter);
  await device.press(..."cat");
  await device.shows("paragraph: dog");

  await device.page.reload();
  await device.press("1 answer to send", "Remove Otter");
  await device.shows("Send the results back first");
  await device.assertAccessible();
  const downloading = device.page.waitForEvent("download");
  await device.press("Download the results: Otter");
  await (await downloading).saveAs(results);
  await device.shows("No new answers are waiting");
  assert.ok(fs.readFileSync(results, "utf8").startsWith("-----BEGIN AGE"));
  school.run("homework", "open", results);
  await device.swipeUp();
  await openFile(device, results);
  await device.shows("holds results");
  assert.ok((await device.page.locator("#mirror p", { hasText: "holds results" }).boundingBox()).y > 0);

  await device.swipeUp();
  await device.press("Back", "Spelling", ..."dog");
  await device.goHome();
  await device.press("1 answer to send", "Share the results: Otter");
  await device.shows("The results have been shared");
  fs.writeFileSync(results, await device.page.evaluate(() => window.shared));
  school.run("homework", "open", results);
  const attempts = school.attemptsOf("Otter").map((attempt) => [attempt.entered, attempt.at_home]);
  assert.deepEqual(attempts, [["cat", true], ["dog", true]]);

  await device.swipeUp();
  await openFile(device, school.file("Heron.wordwren-homework"));
  await device.typeCode(codes.Heron);
  await device.shows("For Heron");
  await device.goHome();
  await device.press("Grown-ups", "Remove Otter", "Remove");
  await device.shows("Who is playing?");
  const kept = await device.everyRecord();
  assert.ok(kept.includes("Heron") && !kept.includes("Otter"));
});
