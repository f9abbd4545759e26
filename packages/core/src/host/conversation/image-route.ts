/** Where a model takes a tool's image: in the tool's result, in a user message after it, or nowhere. */
export type ImageRoute = "result" | "message" | "none";

/** For the model, in place of an image whose route is `"none"`. */
export const NO_IMAGES_NOTE =
  "The image was left out, because this model takes none. Use snapshot instead.";

/** Mistral's models that cannot see. A number after a name is the year and month of its release. */
const BLIND_MISTRAL =
  /^open-|codestral|mixtral|nemo|saba|tiny|7b|-(?:2[34]\d\d|250[12])$|^(?:magistral|devstral).*-250[67]$/;

/**
 * The route that is safe for a model, by a framework's names for its provider and for it.
 *
 * @example
 * imageRoute({ provider: "openai.chat", modelId: "gpt-5" }); // "message"
 */
export function imageRoute(model: { provider: string; modelId?: string | undefined }): ImageRoute {
  const [provider, id = ""] = [model.provider.toLowerCase(), model.modelId?.toLowerCase()];
  if (provider.includes("anthropic")) return "result";
  // An application's own profile does not name its model.
  if (provider.includes("bedrock"))
    return /claude|application-inference-profile|^$/.test(id) ? "result" : "none";
  const isBlind = provider.includes("mistral") && !id.includes("pixtral") && BLIND_MISTRAL.test(id);
  return isBlind ? "none" : "message";
}
