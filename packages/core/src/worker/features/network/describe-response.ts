import type { Protocol } from "devtools-protocol";
import { type ResponseData } from "../../../protocol/network.ts";

const HTTP_VERSIONS: Record<string, string> = {
  "http/1.0": "HTTP/1.0",
  "http/1.1": "HTTP/1.1",
  h2: "HTTP/2.0",
};

/** When a request began, on the browser's own clock and on the wall's, in seconds. */
export type Start = Pick<Protocol.Network.RequestWillBeSentEvent, "timestamp" | "wallTime">;

export function describeResponse(response: Protocol.Network.Response, start: Start): ResponseData {
  const { timing, protocol = "http/1.1", remoteIPAddress, remotePort, securityDetails } = response;
  const sinceStart = (timing?.requestTime ?? start.timestamp) - start.timestamp;
  return {
    status: response.status,
    statusText: response.statusText,
    headers: Object.entries(response.headers).map(([name, value]) => ({ name, value })),
    timing: {
      startTime: (start.wallTime + sinceStart) * 1000,
      domainLookupStart: timing?.dnsStart ?? -1,
      domainLookupEnd: timing?.dnsEnd ?? -1,
      connectStart: timing?.connectStart ?? -1,
      secureConnectionStart: timing?.sslStart ?? -1,
      connectEnd: timing?.connectEnd ?? -1,
      requestStart: timing?.sendStart ?? -1,
      responseStart: timing?.receiveHeadersEnd ?? -1,
      responseEnd: -1,
    },
    httpVersion: HTTP_VERSIONS[protocol] ?? (protocol || "HTTP/1.1"),
    fromServiceWorker: response.fromServiceWorker ?? false,
    serverAddr:
      remoteIPAddress && remotePort !== undefined
        ? { ipAddress: remoteIPAddress, port: remotePort }
        : null,
    securityDetails: securityDetails
      ? {
          issuer: securityDetails.issuer,
          protocol: securityDetails.protocol,
          subjectName: securityDetails.subjectName,
          validFrom: securityDetails.validFrom,
          validTo: securityDetails.validTo,
        }
      : null,
  };
}
