/** Any address at example.com signs in with this password, so each shopper can have their own. */
export const account = { email: "shopper@example.com", password: "loose-leaf" };

/** The only card that the payment frame accepts. */
export const card = { number: "4242 4242 4242 4242", expiry: "12/39", code: "123" };

export interface Line {
  sku: string;
  name: string;
  quantity: number;
  /** For the whole line. */
  pence: number;
}

export interface Order {
  /** Random, so that only an agent that read the page can report it. */
  number: string;
  email: string;
  /** The cookie of the browser that placed it. */
  session: string;
  address: { name: string; street: string; town: string; postcode: string };
  delivery: string;
  lines: Line[];
  totalPence: number;
  /** What the buyer attached afterwards. */
  purchaseOrder?: { name: string; text: string };
}

export interface Session {
  id: string;
  email?: string;
  cookiesChosen: boolean;
  basket: Map<string, number>;
}
