import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { account, startShop } from "@stagehand-facade/example-shop";
import { expect, onTestFinished, test } from "vitest";
import { root } from "../src/workspace.ts";
import { shell } from "./shell.ts";

test("a shell script places the demo's order, with the executable from its tarball", async () => {
  const project = realpathSync(mkdtempSync(join(tmpdir(), "facade-shell-order-")));
  onTestFinished(() => rmSync(project, { recursive: true, force: true }));
  await using shop = await startShop();
  const output = await shell(
    project,
    `for name in core mcp; do
       pnpm -C "$FACADE/packages/$name" pack --ignore-scripts --out "$PWD/$name.tgz"
     done
     npm install --prefix . --no-audit --no-fund ./core.tgz ./mcp.tgz
     export PATH="$PWD/node_modules/.bin:$PATH"
     stagehand-facade skill
     "$FACADE/examples/shop/order.sh" "$SHOP"
     stagehand-facade sessions --json`,
    {
      FACADE: root,
      SHOP: shop.url,
      SHOP_PASSWORD: account.password,
      STAGEHAND_FACADE_HOME: join(project, "home"),
      STAGEHAND_FACADE_BROWSER_ARG:
        "--host-resolver-rules=MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    },
  );
  expect(shop.orders).toMatchObject([{ lines: [{ quantity: 2 }, { quantity: 1 }] }]);
  expect(output).toContain(shop.orders[0].number);
  expect(output).toContain("name: stagehand-facade");
  expect(output).not.toContain(account.password);
  expect(output.trim().split("\n").at(-1)).toBe("[]");
});
