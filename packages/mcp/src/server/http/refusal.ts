export function refusal(
  status: number,
  message: string,
  headers?: Record<string, string>,
): Response {
  const body = { jsonrpc: "2.0", id: null, error: { code: -32000, message } };
  return Response.json(body, { status, headers });
}
