// drive_page.js SCENARIO,... PAGE [SCREENSHOT]: uses a trace page in Chromium, as a reader would.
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
    await page.goto(`${url}#step-6.1`);
    await isShowing(page, "Step 6.1: ");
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

  async failure(page, url) {
    await page.goto(url);
    await isShowing(page, "--convert-to-spirv failed");
    assert.match(await page.textContent("#finding"), /^\S+:\d+:\d+: error: failed to legalize operation 'math.tanh'.*note: pattern/s);
    assert.match(await page.textContent("#diff"), /math.tanh/);
    await page.keyboard.press("Home");
    await page.click("#failure");
    await isShowing(page, "failed");
  },

  async labels(page, url) {
    await page.goto(`${url}#step-3`);
    await isShowing(page, "Step 3: scf-if");
    const labels = (await column(page, "added")).match(/^ *\^bb\d+/gm);
    assert.equal(new Set(labels).size, 3);
    assert.match(await column(page, "added"), /BranchConditional %\w+, \^bb(\d+), \^bb(?!\1)/);
  },

  async filter(page, url) {
    await page.goto(url);
    const matches = { canonicalize: 2, "--convert-arith-to-spirv": 3, "@other": 3, "scale arith-to": 2 };
    for (const [words, count] of Object.entries(matches)) {
      await page.fill("#filter", words);
      assert.equal(await page.textContent("#count"), `${count} matching steps`, words);
    }
  },

  async narrow(page, url) {
    for (const width of [640, 360]) {
      await page.setViewportSize({ width, height: 700 });
      await page.goto(`${url}#step-3`);
      await isShowing(page, "Step 3");
      for (const cell of ["td.removed", "td.added", "td.same"])
        assert.ok((await page.locator(cell).first().boundingBox()).width > 0.8 * width, cell);
      assert.ok((await page.locator("#view").boundingBox()).height > 280);
      const overflows = (all) => all.some((part) => part.scrollWidth > part.clientWidth);
      assert.ok(!(await page.locator("html, #view, td").evaluateAll(overflows)));
    }
  },

  // A fold gives the lines next to the change first, and the change stays where it is.
  async folds(page, url) {
    await page.goto(`${url}#step-5000`);
    await isShowing(page, "Step 5000:");
    const top = async () => (await page.locator("td.removed").boundingBox()).y;
    const before = await top();
    await page.locator(".fold").first().click();
    assert.ok(Math.abs(await top() - before) < 2);
    await page.locator(".fold").last().click();
    const numbers = (await page.locator("td.number:first-child").allTextContents()).map(Number);
    assert.equal(numbers.length, 609);
    assert.equal(numbers.at(-1) - numbers[0], 608);
  },

  async elsewhere(page, url) {
    await page.goto(url);
    const ids = await page.evaluate("entries.filter((entry) => !entry.edits.length).map((entry) => entry.id)");
    assert.ok(ids.length);
    for (const id of ids) {
      await page.goto(`${url}#${id}`);
      await page.locator("#facts a", { hasText: /^step \d/ }).click();
      await page.locator("td.added").first().waitFor();
    }
  },

  async keyboard(page, url) {
    await page.goto(`${url}#step-5000`);
    const focused = () => page.evaluate("document.activeElement.id || document.activeElement.className");
    for (const stop of ["filter", "list", "about", "view", "fold", "fold"]) {
      await page.keyboard.press("Tab");
      assert.equal(await focused(), stop);
    }
    await page.keyboard.press("Enter");
    assert.equal(await focused(), "fold");
    await page.keyboard.press("ArrowDown");
    await page.waitForFunction('document.getElementById("view").scrollTop > 0');
    await isShowing(page, "Step 5000:");
    await page.keyboard.press("Escape");
    await page.keyboard.press("ArrowDown");
    await isShowing(page, "Step 5001:");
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

async function main([names, path, screenshot]) {
  const browser = await chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  try {
    for (const name of names.split(",")) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 760 } });
      page.setDefaultTimeout(15000);
      const url = pathToFileURL(path).href;
      const faults = [];
      page.on("pageerror", (error) => faults.push(error));
      page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
      await scenarios[name](page, url, faults);
      assert.deepEqual(faults, []);
      if (screenshot) await page.screenshot({ path: screenshot });
    }
  } finally {
    await browser.close();
  }
}

main(process.argv.slice(2));
