/** The source of a function that gives a blob in base64, or `null` if it has over `max` bytes. */
export const ENCODE_BLOB = `((blob, max) => blob.size > max ? null : new Promise((resolve, reject) => {
  const reader = new FileReader();
  reader.onload = () => resolve(blob.size ? reader.result.slice(reader.result.lastIndexOf(",") + 1) : "");
  reader.onerror = () => reject(reader.error);
  reader.readAsDataURL(blob);
}))`;
