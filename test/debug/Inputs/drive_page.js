// drive_page.js SCENARIO PAGE [SCREENSHOT]: uses a trace page in Chromium, as a reader would.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const column = async (page, className) => (await page.locator(`td.${className}`).allTextContents()).join("\n");
const isShowing = (page, heading) => page.locator("#heading", { hasText: heading }).waitFor();

const scenarios = {
  async steps(page, url) {
    await page.goto(url);
    await isShowing(page, "The input");
    assert.match(await page.textContent("#diff"), /note = "<\/script><script>document/);
    assert.deepEqual(await page.locator(".row.pass").allTextContents(),
      ["--canonicalize", "--convert-arith-to-spirv", "--convert-func-to-spirv"]);

    await page.keyboard.press("ArrowDown");
    await isShowing(page, "Step 1: fold-arith.addi");
    assert.match(await column(page, "removed"), /arith.addi %arg0, %c0_i32/);
    assert.match(await column(page, "added"), /arith.muli %arg0, %arg1/);

    await page.keyboard.press("]");
    await isShowing(page, "Step 3: arith-muli");
    assert.match(page.url(), /#step-3$/);
    assert.match(await page.textContent("#source"), /^10 \| %product = .*<img src=x/);
    assert.match(await column(page, "added"), /^ *%1 = spirv.IMul %arg0, %arg1 : i32$/);
    await page.keyboard.press("k");
    await isShowing(page, "Step 2: erase-dead-op");
    assert.match(await column(page, "removed"), /^ *%c0_i32 = arith.constant 0 : i32$/);

    await page.keyboard.press("/");
    await page.keyboard.type("SUBI\n");
    assert.equal(await page.textContent("#count"), "1 matching step");
    await page.click("a.row");
    await isShowing(page, "Step 4: arith-subi");

    await page.goto("about:blank");
    await page.goto(`${url}#step-5.1`);
    await isShowing(page, "Step 5.1: ");
    assert.match(await column(page, "added"), /spirv.ReturnValue/);
    assert.match(await page.title(), /trace_page.mlir/);
    assert.equal(await page.locator("img").count(), 0);
  },

  // The page is quick because it builds only what is in view.
  async long(page, url) {
    await page.goto(`${url}#step-9950`);
    await isShowing(page, "Step 9950:");
    assert.equal(await page.textContent("#count"), "10000 steps");
    assert.ok(await page.locator("*").count() < 500);
    assert.match(await page.textContent("[aria-current]"), /^9950/);
    await page.keyboard.press("Home");
    await page.keyboard.press("j");
    await isShowing(page, "Step 1:");
    assert.match(await column(page, "removed"), /^ *%0 = arith.muli %arg0, %arg0 : i32$/);
    const rows = await page.locator("#diff tr").count();
    await page.locator(".fold").last().click();
    assert.equal(await page.locator("#diff tr").count(), rows + 300);
  },

  // A released page, or its data in today's page.
  async stored(page, url) {
    await page.goto(url);
    await isShowing(page, "index-floordivs");
    assert.match(await page.textContent("#finding"), /This step is guilty.*wanted/s);
    assert.match(await column(page, "removed"), /index.floordivs/);
    assert.match(await column(page, "added"), /spirv.Select/);
    await page.keyboard.press("Home");
    await isShowing(page, "The input");
    assert.match(await page.textContent("#diff"), /gpu.func @locate/);
  },

  async newer(page, url, faults) {
    await page.goto(url);
    await isShowing(page, "This trace has version 99, and needs the page of a newer spv-opt.");
    assert.match(faults.pop().message, /version 99/);
  },

  async guilty(page, url) {
    await page.goto(url);
    assert.match(await page.textContent("#finding"), /This step is guilty.*wanted/s);
    const heading = await page.textContent("#heading");
    await page.keyboard.press("Home");
    assert.ok(await page.locator("#finding").isHidden());
    await page.keyboard.press("g");
    await isShowing(page, heading);
    assert.match(await page.getAttribute("[aria-current]", "class"), /guilty/);
  },
};

async function main([scenario, path, screenshot]) {
  const browser = await chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 760 } });
    const url = pathToFileURL(path).href;
    const faults = [];
    page.on("pageerror", (error) => faults.push(error));
    page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
    await scenarios[scenario](page, url, faults);
    assert.deepEqual(faults, []);
    if (screenshot) await page.screenshot({ path: screenshot });
  } finally {
    await browser.close();
  }
}

main(process.argv.slice(2));
