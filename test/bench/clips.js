// Four true-colour clips of 25 frames a second, each a folder of PNGs from 001.png on.
import { mkdirSync } from 'node:fs';
import { launchChromium } from '../browser/chromium.js';
import { run } from './process.js';

const LIGHT = 'exp(-(pow(X-240-80*cos(N/4),2)+pow(Y-135-40*sin(N/4),2))/22000)';
const GLOW = `r='13+22*${LIGHT}+X/60':g='17+14*${LIGHT}':b='23+44*${LIGHT}+Y/34'`;

const drawn = (filters, frames) => (folder) =>
  run('ffmpeg', ['-f', 'lavfi', '-i', filters, '-frames:v', String(frames), '-pix_fmt', 'rgb24', `${folder}/%03d.png`]);

const card = (n) => `
  <section>
    <div style="background: radial-gradient(circle at 30% 35%, hsl(${47 * n} 90% 72%), hsl(${47 * n + 60} 65% 32%))"></div>
    <h3>Lap ${n + 1}: ${(41.7 - 0.83 * n).toFixed(2)} s</h3>
    <p>The kart took the ${n % 2 ? 'inner' : 'outer'} line through <a href="#">turn ${(n % 5) + 1}</a>, and left it at
    <code>${61 + 3 * n} km/h</code>. Its tyres were ${9 + 4 * n}% worn by the end of the straight.</p>
  </section>`;

const PAGE = `
  <style>
    body { margin: 0; font: 15px/1.5 sans-serif; color: #24292f; background: #fff }
    header { position: sticky; top: 0; padding: 14px 40px; background: linear-gradient(100deg, #35307c, #c2447a); box-shadow: 0 2px 10px #0006 }
    input { width: 420px; padding: 7px 14px; border: 0; border-radius: 18px; font: inherit; outline: 0 }
    section { margin: 18px 40px; padding: 14px; height: 100px; border-radius: 10px; background: #fafafa; box-shadow: 0 1px 6px #0003 }
    section div { float: left; width: 140px; height: 100px; margin-right: 18px; border-radius: 8px }
    h3, p { margin: 0 0 6px }
    code { color: #d1242f }
  </style>
  <header><input autofocus></header>
  ${Array.from({ length: 12 }, (_, n) => card(n)).join('')}`;

/** Types for a second and a half, and then scrolls for as long. */
async function recordScreen(folder) {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 800, height: 500 } });
    await page.setContent(PAGE);
    const words = 'the fastest laps on a wet track, by kart';
    for (let frame = 0; frame < 75; frame++) {
      if (frame < words.length) await page.keyboard.type(words[frame]);
      else await page.evaluate(`scrollTo(0, ${Math.round(300 - 300 * Math.cos((frame - words.length + 1) / 11))})`);
      await page.screenshot({ path: `${folder}/${String(frame + 1).padStart(3, '0')}.png`, caret: 'initial' });
    }
  } finally {
    await browser.close();
  }
}

const MAKERS = {
  glow: drawn(`color=s=480x270:r=25,format=gbrp,geq=${GLOW}`, 25),
  fractal: drawn('mandelbrot=s=480x270:r=25', 50),
  shrunk: drawn('testsrc2=s=960x540:r=25,scale=480:270:flags=area', 50),
  screen: recordScreen,
};

export const CLIPS = Object.keys(MAKERS);

export async function makeClip(name, folder) {
  mkdirSync(folder);
  await MAKERS[name](folder);
}
