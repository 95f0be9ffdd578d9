import { init, type WrappedPdfiumModule as Pdfium } from '@embedpdf/pdfium';
import { noop } from 'es-toolkit/function';
import { attempt } from 'es-toolkit/util';
import { tally } from '../../support/collections.ts';
import { type Bitmap, type FirstPage, type Line, PDF_LIMITS } from './first-page.ts';

// Only a worker loads this. This build of PDFium has no script engine, and reaches neither disk nor network.

/** Several times what the densest page of a journal holds. */
const MOST_CHARACTERS = 50_000;
const WASM_PAGE_BYTES = 65_536;
const [NEEDS_PASSWORD, UNKNOWN_SECURITY] = [4, 5];
const [WHITE, RED_FIRST] = [0xffffffff, 0x10];
/** What PDFium gives for a hyphen that ends a line. */
const HYPHEN = 2;

interface Opened {
  pdfium: Pdfium;
  memory: WebAssembly.Memory;
  page: number;
  width: number;
  height: number;
}

export function readFirstPage(bytes: Uint8Array): Promise<FirstPage> {
  return withFirstPage(bytes, (opened) => ({ width: opened.width, height: opened.height, lines: linesOf(opened) }));
}

/** Draws it to fit a square, without readers' notes and highlights. */
export function drawFirstPage({ bytes, side }: { bytes: Uint8Array; side: number }): Promise<Bitmap> {
  return withFirstPage(bytes, ({ pdfium, memory, page, ...size }) => {
    const scaled = (length: number): number => Math.ceil(side * (length / Math.max(size.width, size.height)));
    const [width, height] = [scaled(size.width), scaled(size.height)];
    const bitmap = pdfium.FPDFBitmap_Create(width, height, 1);
    pdfium.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, WHITE);
    pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, RED_FIRST);
    const start = pdfium.FPDFBitmap_GetBuffer(bitmap);
    return { width, height, rgba: new Uint8Array(memory.buffer).slice(start, start + width * height * 4) };
  });
}

/** Each file gets a new PDFium, so nothing needs freeing, and no result depends on the files before it. */
async function withFirstPage<Result>(bytes: Uint8Array, use: (opened: Opened) => Result): Promise<Result> {
  const pdfium = await init({ print: noop, printErr: noop });
  const { memory } = pdfium.pdfium.wasmExports as unknown as Pick<Opened, 'memory'>;
  const isExhausted = limitGrowth(memory);
  const [crash, result] = attempt(() => {
    pdfium.PDFiumExt_Init();
    const start = pdfium.pdfium.wasmExports.malloc(bytes.length);
    new Uint8Array(memory.buffer).set(bytes, start);
    const document = pdfium.FPDF_LoadMemDocument(start, bytes.length, '');
    const page = document && pdfium.FPDF_LoadPage(document, 0);
    if (!page) return undefined;
    return use({
      pdfium,
      memory,
      page,
      width: pdfium.FPDF_GetPageWidthF(page),
      height: pdfium.FPDF_GetPageHeightF(page),
    });
  });
  if (isExhausted())
    throw new Error(`its first page needs more than ${PDF_LIMITS.memoryBytes / 1e6} MB of memory, which is the limit`);
  if (result) return result;
  const isLocked = !crash && [NEEDS_PASSWORD, UNKNOWN_SECURITY].includes(pdfium.FPDF_GetLastError());
  throw new Error(isLocked ? 'it is encrypted' : 'it is damaged');
}

/** A worker's resource limits leave WebAssembly out. Gives a test of whether ours was reached. */
function limitGrowth(memory: WebAssembly.Memory): () => boolean {
  const grow = memory.grow.bind(memory);
  let isExhausted = false;
  memory.grow = (pages) => {
    isExhausted ||= memory.buffer.byteLength + pages * WASM_PAGE_BYTES > PDF_LIMITS.memoryBytes;
    if (isExhausted) throw new RangeError('Out of memory');
    return grow(pages);
  };
  return () => isExhausted;
}

function linesOf({ pdfium, memory, page }: Opened): Line[] {
  const text = pdfium.FPDFText_LoadPage(page);
  const answer = pdfium.pdfium.wasmExports.malloc(24);
  const placeOf = (at: number): Omit<Line, 'text'> => {
    pdfium.FPDFText_GetMatrix(text, at, answer);
    const [across = 0, up = 0, slant = 0, scale = 0] = new Float32Array(memory.buffer, answer, 4);
    const size = Math.abs(up) > Math.abs(across) ? 0 : pdfium.FPDFText_GetFontSize(text, at) * Math.hypot(slant, scale);
    pdfium.FPDFText_GetCharOrigin(text, at, answer, answer + 8);
    return { size: Math.round(Math.abs(size) * 10) / 10, height: new Float64Array(memory.buffer, answer, 2)[1] ?? 0 };
  };
  const codes = Array.from({ length: Math.min(pdfium.FPDFText_CountChars(text), MOST_CHARACTERS) }, (_, at) =>
    pdfium.FPDFText_GetUnicode(text, at),
  );
  const printed = codes.map((code) => (code === HYPHEN ? '-' : String.fromCharCode(code))).join('');
  return Array.from(printed.matchAll(/\S[^\r\n]*/g), ({ 0: line, index }) => {
    const places = Array.from(line.matchAll(/\S/g), (letter) => placeOf(index + letter.index));
    const size = tally(places.map((place) => place.size))[0]?.item ?? 0;
    return { text: line.trim(), size, height: Math.round(places[0]?.height ?? 0) };
  });
}
