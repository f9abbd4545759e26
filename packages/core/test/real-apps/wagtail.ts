import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "../support/temp-dir.ts";
import { runProgram, startApp } from "./python-apps.ts";

const SETTINGS = `
WAGTAIL_ENABLE_UPDATE_CHECK = False
WAGTAIL_GRAVATAR_PROVIDER_URL = None
WAGTAIL_AUTOSAVE_INTERVAL = 0
`;
const MODELS = `from wagtail.fields import RichTextField
from wagtail.models import Page

class HomePage(Page):
    intro = RichTextField(blank=True)
    content_panels = Page.content_panels + ["intro"]
`;

/** A new site for the current test, where ada signs in with plum-77. */
export async function startWagtail() {
  const dir = tempDir();
  await runProgram(dir, ["wagtail", "start", "site1", "."]);
  appendFileSync(join(dir, "site1/settings/dev.py"), SETTINGS);
  writeFileSync(join(dir, "home/models.py"), MODELS);
  const addUser = "createsuperuser --noinput --username ada --email ada@example.test";
  for (const command of ["makemigrations", "migrate", addUser])
    await runProgram(dir, ["python", "manage.py", ...command.split(" ")], {
      DJANGO_SUPERUSER_PASSWORD: "plum-77",
    });
  const origin = await startApp(dir, (port) =>
    `python manage.py runserver --noreload 127.0.0.1:${port}`.split(" "),
  );
  return { dir, origin };
}
