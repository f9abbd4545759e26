import type * as playwright from "playwright-core";
import { send } from "../realm/link.ts";

class Device {
  protected readonly _page: string;

  constructor(page: string) {
    this._page = page;
  }
}

export class Keyboard extends Device implements playwright.Keyboard {
  down(key: string): Promise<void> {
    return send("keyboard.down", "keyboard.down", { page: this._page, key });
  }

  up(key: string): Promise<void> {
    return send("keyboard.up", "keyboard.up", { page: this._page, key });
  }

  insertText(text: string): Promise<void> {
    return send("keyboard.insertText", "keyboard.insertText", { page: this._page, text });
  }

  press(key: string, options: object = {}): Promise<void> {
    return send("keyboard.press", "keyboard.press", { page: this._page, key, options });
  }

  type(text: string, options: object = {}): Promise<void> {
    return send("keyboard.type", "keyboard.type", { page: this._page, text, options });
  }
}

export class Mouse extends Device implements playwright.Mouse {
  move(x: number, y: number, options: object = {}): Promise<void> {
    return send("mouse.move", "mouse.move", { page: this._page, point: { x, y }, options });
  }

  down(options: object = {}): Promise<void> {
    return send("mouse.down", "mouse.down", { page: this._page, options });
  }

  up(options: object = {}): Promise<void> {
    return send("mouse.up", "mouse.up", { page: this._page, options });
  }

  click(x: number, y: number, options: object = {}): Promise<void> {
    return send("mouse.click", "mouse.click", { page: this._page, point: { x, y }, options });
  }

  dblclick(x: number, y: number, options: object = {}): Promise<void> {
    return send("mouse.dblclick", "mouse.click", {
      page: this._page,
      point: { x, y },
      options: { ...options, clickCount: 2 },
    });
  }

  wheel(x: number, y: number): Promise<void> {
    return send("mouse.wheel", "mouse.wheel", { page: this._page, delta: { x, y } });
  }
}

export class Touchscreen extends Device implements playwright.Touchscreen {
  tap(x: number, y: number): Promise<void> {
    return send("touchscreen.tap", "touchscreen.tap", { page: this._page, point: { x, y } });
  }
}
