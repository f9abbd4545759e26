import { createHmac } from "node:crypto";
import { expect, test, vi } from "vitest";
import { createFacade } from "../../src/index.ts";
import { useBrowser } from "../support/browser.ts";
import { idOf } from "../view/find-id.ts";

const open = useBrowser();

const domains = ["127.0.0.1"];
const PAGE = `<label>Code <input oninput="echo.textContent = 'You typed ' + value"></label><p id="echo"></p>
  <iframe src="{{other}}/in"></iframe>`;
/** One character at a time, which redaction does not recognise. */
const READ = `return (await page.locator("input").evaluate((it) => [...it.value]))`;

/** RFC 6238, written out so that the library is not its own witness. */
function codeAt(ms: number, digits: number, algorithm: string) {
  const counter = Buffer.alloc(8);
  counter.writeBigUInt64BE(BigInt(Math.floor(ms / 30_000)));
  const hash = createHmac(algorithm, "12345678901234567890").update(counter).digest();
  const number = hash.readUInt32BE(hash.at(-1)! & 15) & 0x7fffffff;
  return String(number % 10 ** digits).padStart(digits, "0");
}

test("a function is called once for each use, only on its domains, and its values stay hidden", async () => {
  const value = vi.fn(async () => `sms-${4710 + value.mock.calls.length}`) as any;
  const { tools, text } = await open(
    { "/": PAGE, "/in": "<textarea></textarea>" },
    { secrets: { SMS: { value, domains } } },
  );
  await tools.run(`await page.fill("input", "%SMS%")`);
  expect((await tools.run<string[]>(READ)).join("")).toBe("sms-4711");
  await tools.runActions([
    { op: "type", id: idOf(await tools.snapshot(), "Code"), text: " %SMS%" },
  ]);
  expect((await tools.run<string[]>(READ)).join("")).toContain(" sms-4712");
  expect(await text("snapshot")).not.toContain("sms-");
  expect(await tools.run(`return page.textContent("#echo")`)).toMatch(/You typed +%SMS% ?%SMS%/);

  const elsewhere = tools.run(
    `await page.frameLocator("iframe").locator("textarea").fill("%SMS%")`,
  );
  await expect(elsewhere).rejects.toMatchObject({ code: "secret_refused" });
  expect(value).toHaveBeenCalledTimes(2);
});

test("a one-time code is the current one, from a key as sites show it or from their QR code", async () => {
  const key = "GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ";
  const secrets = {
    SPACED: { totp: `${key.toLowerCase().replaceAll(/.{4}/g, "$& ")}\n`, domains },
    QR: {
      totp: `otpauth://totp/Shop:ada%40shop.example?secret=${key}&issuer=Shop&digits=8&algorithm=SHA256`,
      domains,
    },
  };
  const { tools } = await open(PAGE, { secrets });
  for (const [name, digits, algorithm] of [
    ["SPACED", 6, "sha1"],
    ["QR", 8, "sha256"],
  ] as const) {
    const before = Date.now();
    await tools.run(`await page.fill("input", "%${name}%")`);
    const codes = [before, Date.now()].map((ms) => codeAt(ms, digits, algorithm));
    expect(codes).toContain((await tools.run<string[]>(READ)).join(""));
    expect(await tools.run(`return page.textContent("#echo")`)).toBe(`You typed %${name}%`);
  }
});

test("a key that is no key is refused without being quoted", () => {
  for (const totp of ["123456", "otpauth://hotp/a?secret=GEZDGNBVGY3TQOJQ&counter=1", ""]) {
    expect(() => createFacade({ secrets: { OTP: { totp, domains } } })).toThrow(
      "The option secrets.OTP.totp must be a base32 key or an otpauth://totp/ address.",
    );
  }
});
