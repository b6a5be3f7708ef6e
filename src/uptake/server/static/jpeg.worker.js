// Turns a bitmap into a JPEG data URI. The page's own thread passes on the sound, and would encode only when idle.

const LONGEST_SIDE = 640;
const QUALITY = 0.7;

const canvas = new OffscreenCanvas(1, 1);
const pen = canvas.getContext("2d", { willReadFrequently: true });

onmessage = async ({ data: bitmap }) => {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.round(side * scale));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: QUALITY });
  postMessage(new FileReaderSync().readAsDataURL(jpeg));
};
